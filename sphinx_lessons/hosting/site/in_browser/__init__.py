"""Code that runs only inside Pyodide. The site's build copies it there."""
