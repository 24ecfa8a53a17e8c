import pytest

from tests.browsers import drivers
from tests.browsers.tab import Tab


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def shared_tab(request):
    with getattr(drivers, request.param)() as driver:
        driver.set_window_size(1024, 900)
        print(request.param, driver.capabilities["browserVersion"])
        yield Tab(driver)


@pytest.fixture
def tab(shared_tab):
    yield shared_tab
    shared_tab.assert_no_faults()
