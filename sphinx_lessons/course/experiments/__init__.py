"""The counts, simulations and plots that the lessons show, a module for each lesson."""
