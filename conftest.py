"""Settings for every test, doctest and notebook."""

import contextlib
import os
import tempfile
import uuid
from pathlib import Path

import nbval.kernel
import pytest
from hypothesis import settings
from sybil import Sybil
from sybil.parsers.markdown import PythonCodeBlockParser

from tools.kernels import PortlessKernelManager

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

nbval.kernel.KernelManager = PortlessKernelManager  # nbval has no option for it

SCRATCH = pytest.StashKey[Path]()


@pytest.fixture(scope="module")
def empty_folder(tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp("docs")):
        yield


# Each page's examples run in order, as a reader would type them.
pytest_collect_file = Sybil(
    [PythonCodeBlockParser()],
    patterns=["README.md", "docs/*.md", "docs/*/*.md"],
    fixtures=["empty_folder"],
).pytest()


def pytest_configure(config):
    scratch = tempfile.TemporaryDirectory(prefix="sphinx-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(scratch.cleanup)
    config.stash[SCRATCH] = Path(scratch.name)
    use_fresh_progress(config)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A hook and not a fixture, so that the kernels that nbval starts inherit the folder too."""
    use_fresh_progress(item.config)


def use_fresh_progress(config):
    os.environ["SPHINX_LESSONS_DIR"] = str(config.stash[SCRATCH] / uuid.uuid4().hex)
