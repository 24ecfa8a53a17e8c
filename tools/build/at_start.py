"""What Python runs first in the browser: stdlib.py ships this as `sitecustomize`."""

import gc
import os
import sys
from zipimport import zipimporter

# Starting makes many objects and almost no garbage. ui/browser/main.py turns the collector on again.
gc.disable()

# PyScript writes its source to the working folder, where imports look first. Send them to its bytecode in the library.
_working_folder = os.getcwd()  # noqa: PTH109 - pathlib is not loaded yet
sys.path_importer_cache[_working_folder] = sys.path_importer_cache[sys.path[0]]


def _bytecode_file(importer: zipimporter, module: str) -> str:
    name = module.rpartition(".")[2] + ("/__init__" if importer.is_package(module) else "")
    return f"{importer.archive}/{importer.prefix}{name}.pyc"


# zipimport unpacks each module twice, the first time to see whether it is source or bytecode. Here all is bytecode.
zipimporter.get_filename = _bytecode_file  # type: ignore[assignment]
