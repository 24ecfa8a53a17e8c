"""Word lists as people paste, type and save them.

Reading takes five steps, one a module: `decoding` turns bytes into text, `pasting` takes off
Markdown, `cells` cuts the text into rows, `headings` finds titles, headers and numbering, and
`reading` makes the entries. Wherever a step has to guess, it says so in a note, and a switch of
`read_word_list` overrules it.
"""

from engine.bingo.wordlist.decoding import text_of as text_of  # For the list editor, and not public.
from engine.bingo.wordlist.reading import WordList, read_word_list
from engine.bingo.wordlist.writing import as_csv, as_text

__all__ = ["WordList", "as_csv", "as_text", "read_word_list"]
