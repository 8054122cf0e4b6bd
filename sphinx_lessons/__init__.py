"""Two card games, Sphinx and Death Match Cribbage, and the course that teaches them."""
