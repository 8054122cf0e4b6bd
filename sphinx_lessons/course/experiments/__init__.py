"""The counts, simulations and plots that the lessons show, a module for each lesson.

Each takes what a reader would vary: `deals` is how many to play, and `trump` is a suit, None for
no trumps, or "any" for each in turn. `pandas.DataFrame(result)` gives the figures that it shows.
"""
