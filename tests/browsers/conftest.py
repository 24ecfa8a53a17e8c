import pytest

from tests.browsers import drivers
from tests.browsers.tab import Tab


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def tab(request):
    with getattr(drivers, request.param)() as driver:
        driver.set_window_size(1024, 900)
        print(request.param, driver.capabilities["browserVersion"])
        yield Tab(driver)


@pytest.fixture(autouse=True)
def no_faults(tab):
    yield
    tab.assert_no_faults()
