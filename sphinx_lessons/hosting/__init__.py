"""The places where lessons run: JupyterLab, the app without code, a hub and the static site."""
