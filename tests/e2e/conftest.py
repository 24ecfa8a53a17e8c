"""Browser tabs that fail the test on any error or outside request."""

import pytest

from tests.e2e.harness import LAPTOP, Watch
from tools.browsers import launch_options

# Most tabs close before optimised WebAssembly could repay its cost. Those with a profile on disk do optimise it.
QUICK_COMPILING = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
# With an empty list the page waits for voices, and its strip about them would arrive in the middle of a test.
ONE_ONLINE_VOICE = "speechSynthesis.getVoices = () => [{name: 'Online', lang: 'en-US', localService: false}]"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options(QUICK_COMPILING)


@pytest.fixture(scope="session")
def base_url():
    """Each test names its address. Playwright's plugin has such a fixture, in a form that pytest warns of."""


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
        context.add_init_script(ONE_ONLINE_VOICE)
        watch.over(context)
        return context.new_page()

    return new_tab


@pytest.fixture
def page(new_tab):
    return new_tab()
