"""Other people's work that the site ships. The build gathers the licences' texts from this list."""

from typing import NamedTuple


class Credit(NamedTuple):
    """A piece of work, and its own site if it has one.

    `package` is `npm:name`, `pypi:name`, or a file in assets/licences/.
    """

    name: str
    use: str
    licence: str
    source: str
    package: str


CREDITS = (
    Credit("Python", "runs the games", "PSF-2.0", "https://www.python.org", "Python.txt"),
    Credit("Pyodide", "is Python for the browser", "MPL-2.0", "https://github.com/pyodide/pyodide", "MPL-2.0.txt"),
    Credit("PyScript", "starts it", "Apache-2.0", "https://github.com/pyscript/pyscript", "npm:@pyscript/core"),
    Credit("htpy", "writes the HTML", "MIT", "https://htpy.dev", "pypi:htpy"),
    Credit("MarkupSafe", "escapes it", "BSD-3-Clause", "https://github.com/pallets/markupsafe", "pypi:markupsafe"),
    Credit("idiomorph", "updates the page", "0BSD", "https://github.com/bigskysoftware/idiomorph", "npm:idiomorph"),
    Credit("Segno", "draws QR codes", "BSD-3-Clause", "https://github.com/heuer/segno", "pypi:segno"),
    Credit("chardet", "reads text files", "0BSD", "https://github.com/chardet/chardet", "pypi:chardet"),
    Credit("openpyxl", "reads workbooks", "MIT", "https://openpyxl.readthedocs.io", "pypi:openpyxl"),
    Credit(
        "et_xmlfile", "comes with openpyxl", "MIT", "https://foss.heptapod.net/openpyxl/et_xmlfile", "pypi:et_xmlfile"
    ),
    Credit("xlfmt", "formats their numbers", "MIT", "", "pypi:xlfmt"),
    Credit(
        "Mammoth",
        "reads Word documents",
        "BSD-2-Clause",
        "https://github.com/mwilliamson/python-mammoth",
        "pypi:mammoth",
    ),
    Credit(
        "Cobble", "comes with Mammoth", "BSD-2-Clause", "https://github.com/mwilliamson/python-cobble", "cobble.txt"
    ),
    Credit("CodeMirror", "is the workshop's editor", "MIT", "https://codemirror.net", "npm:@codemirror/view"),
    Credit("Workbox", "keeps it offline", "MIT", "https://github.com/GoogleChrome/workbox", "npm:workbox-precaching"),
    Credit(
        "fake-indexeddb",
        "lets it start without storage",
        "Apache-2.0",
        "https://github.com/dumbmatter/fakeIndexedDB",
        "npm:fake-indexeddb",
    ),
    Credit(
        "Adrian Kennard's cards",
        "are the card faces",
        "CC0-1.0",
        "https://www.me.uk/cards/",
        "npm:@heruka_urgyen/react-playing-cards",
    ),
    Credit(
        "Fluent Emoji", "are the pictures", "MIT", "https://github.com/microsoft/fluentui-emoji", "fluent-emoji.txt"
    ),
    Credit("Emojibase", "names them", "MIT", "https://emojibase.dev", "npm:emojibase-data"),
    Credit(
        "Noto Sans Math",
        "sets formulas",
        "OFL-1.1",
        "https://github.com/notofonts/math",
        "npm:@fontsource/noto-sans-math",
    ),
    Credit(
        "Nunito", "is the type", "OFL-1.1", "https://github.com/googlefonts/nunito", "npm:@fontsource-variable/nunito"
    ),
)
