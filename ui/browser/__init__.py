"""The only code that imports `js` or `pyodide`. The rest of `ui` runs anywhere."""
