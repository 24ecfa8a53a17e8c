"""The caller's dialogs. They are a zip of their own, and `ui.bingo.caller.menu` opens them."""
