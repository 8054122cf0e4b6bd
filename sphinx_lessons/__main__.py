"""`python -m sphinx_lessons` is the `sphinx-lessons` command."""

import sys

from sphinx_lessons.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
