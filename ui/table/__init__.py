"""What the screens of all games share: setting up, saving, pacing and passing the device on."""
