"""My games: the shelf of the games that a teacher has made, and the dialog that starts one."""
