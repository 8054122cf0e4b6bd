"""One module for each subcommand, named after it.

Each has a docstring, whose first line is its help, `add_arguments(parser)` and `run(arguments)`.
"""
