"""Settings for every test, doctest and notebook."""

import pytest
from hypothesis import settings

from sphinx_lessons.course import attempts

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fresh_progress(monkeypatch):
    monkeypatch.setattr(attempts, "_attempts", [])
