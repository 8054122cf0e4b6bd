"""The built JavaScript and CSS of the widgets, installed as `sphinx_lessons.bundles`."""
