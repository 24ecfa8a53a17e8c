"""Browser tabs that fail the test on any error or outside request."""

import pytest

from tests.e2e.harness import LAPTOP, Watch
from tools.browsers import launch_options


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture
def watch():
    watch = Watch()
    yield watch
    assert watch.faults == []


@pytest.fixture
def new_tab(new_context, watch):
    """Opens a tab in a new profile. The options are Playwright's; a service worker and motion must be asked for."""

    def new_tab(**options):
        defaults = {"service_workers": "block", "reduced_motion": "reduce", "viewport": LAPTOP}
        context = new_context(**defaults | options)
        context.set_default_timeout(60_000)
        watch.over(context)
        return context.new_page()

    return new_tab


@pytest.fixture
def page(new_tab):
    return new_tab()
