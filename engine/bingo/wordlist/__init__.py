"""Word lists as people paste, type and save them.

1. Bytes to text: `files` has a library for each kind of file. A file may hold several *versions* of its text.
2. Text to a `Source`: `declarations` obeys what the file says of itself, and `markup` is taken out.
3. A few general choices, the `Switches`, make a `table` of it: what ends an entry and what parts its `cells`, how many
   lines it takes (`folding`), which rows are `headings`, and which `columns` count. `entries` makes the entries.

`ranking` tries the choices, and `regularity` is its one measure. `reading` gives the best, and those that come close.
"""

from engine.bingo.wordlist.reading import read_word_list
from engine.bingo.wordlist.writing import as_csv

__all__ = ["as_csv", "read_word_list"]
