"""Builds the site. `python -m tools.build [FOLDER]` writes it to dist/ or to FOLDER.

index.html, pyscript.toml, sw.js ...   small, and checked on each visit
runtime/<hash>/                        other people's work; it changes only with a dependency
app/<hash>/                            our own bytecode, styles and art
"""
