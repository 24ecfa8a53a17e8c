"""The dialogs of the caller. `ui.caller.menu` opens them."""
