"""The dialogs of the caller. `ui.bingo.caller.PANELS` names them, and each is imported when it is opened."""
