from tests.browser.conftest import browser, lab, running_lab

__all__ = ["browser", "lab", "running_lab"]

# These need PyTorch, and other front ends, so `.ci/full` runs them by name.
collect_ignore = ["test_training.py", "test_front_ends.py"]
