"""Runs first in the site's kernel: make the learner's folder the last place that imports try.

Each look at that folder is a round trip through the service worker to the page's storage.
"""

import sys

sys.path.sort(key=lambda place: place == "")
