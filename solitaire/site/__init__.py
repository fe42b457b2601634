"""The activities in a web page. This runs in the browser, on Pyodide; docs/site.md says how."""
