import pytest

from tests.browser.lab import chromium, jupyterlab


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def running_lab(browser):
    with jupyterlab(browser) as lab:
        yield lab


@pytest.fixture
def lab(running_lab):
    yield running_lab
    running_lab.close()
