"""Firefox and WebKit under Selenium, since Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tools.browsers import install_system_packages
from tools.build.files import CACHE


def program(*names, package):
    """The first of `names` on the PATH, installing Debian's `package` if there is none and that is allowed."""

    def found():
        return next(filter(None, map(shutil.which, names)), None)

    if not found():
        install_system_packages(package)
    return found() or pytest.fail(f"Install {names[0]} (in Debian, the package {package}).", pytrace=False)


def geckodriver():
    """Debian has none; conda-forge does."""
    ours = CACHE / "geckodriver/bin/geckodriver"
    if not shutil.which("geckodriver") and not ours.exists() and shutil.which("micromamba"):
        subprocess.run(["micromamba", "create", "-qy", "-p", ours.parents[1], "-c", "conda-forge", "geckodriver"])
    return shutil.which("geckodriver") or shutil.which(ours) or pytest.fail("Install geckodriver.", pytrace=False)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox", package="firefox-esr")
    options.add_argument("-headless")
    # Keeps a new profile from calling home.
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as driver:
        yield driver


@contextmanager
def virtual_display():
    with subprocess.Popen([program("Xvfb", package="xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as display:
        try:
            with patch.dict(os.environ, DISPLAY=f":{int(display.stdout.readline())}"):
                yield
        finally:
            display.terminate()


@contextmanager
def webkit():
    path = program("WebKitWebDriver", package="webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_display(), ExitStack() as running:
        service = WebKitService(path)
        service.start()
        running.callback(service.stop)
        # `webdriver.WebKitGTK` would connect in a way that Selenium itself warns of.
        connection = RemoteConnection(client_config=ClientConfig(service.service_url, timeout=300))
        with webdriver.Remote(connection, options=options, file_detector=UselessFileDetector()) as driver:
            yield driver
