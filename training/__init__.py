"""Self-play training of the networks in `sphinx_lessons.sphinx.networks`."""
