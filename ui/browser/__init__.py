"""The only code that imports `js`, `pyodide` or `pyscript`. The rest of `ui` runs anywhere."""
