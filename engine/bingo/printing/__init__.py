"""Cards on paper: which cards a print link asks for, and how they are laid out."""
