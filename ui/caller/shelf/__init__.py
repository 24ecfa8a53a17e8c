"""The shelf: the bingo games that a teacher has made, kept on the device. Only the dialogs need it."""
