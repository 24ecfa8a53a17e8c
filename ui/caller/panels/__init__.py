"""The dialogs of the caller. `ui.caller.caller.PANELS` names them, and each is imported when it is opened."""
