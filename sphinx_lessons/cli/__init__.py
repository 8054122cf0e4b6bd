"""The `sphinx-lessons` command."""
