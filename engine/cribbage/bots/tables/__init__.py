"""What the expert has learned. It is a package so that the site can download it by itself."""
