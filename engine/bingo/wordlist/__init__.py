"""Word lists as people paste, type and save them.

Reading takes three steps, and a teacher can see and correct each:

1. Bytes to text: `decoding` and `workbooks`, each through a library.
2. Text to rows: `declarations` obeys what the file says of itself, `separators` guesses the rest, and `cells` cuts.
3. Rows to entries: `titles_and_bullets`, `column_names` and `columns` propose which rows and columns count,
   `table` holds the result for the editor, and `reading` makes the entries.

Wherever a list is ambiguous, a `Note` says so and names the switch that settles it. `alternatives` tries the
switches in turn, for a link whose cards were dealt from another reading.
"""

from engine.bingo.wordlist.reading import read_word_list
from engine.bingo.wordlist.writing import as_csv

__all__ = ["as_csv", "read_word_list"]
