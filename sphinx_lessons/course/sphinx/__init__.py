"""The kinds of exercise that the Sphinx track sets."""
