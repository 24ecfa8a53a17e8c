"""Finds a Chromium for Playwright. `python -m tools.browsers` installs one if there is none."""

import os
import shutil
import subprocess
import sys
from typing import Any

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Each new window would draw the address bar's lists as web pages, which takes a fifth as long as Parlor's start.
_UNSEEN_FEATURES = "WebUIOmniboxPopup WebUIOmniboxAimPopup"
# Chromium reads only the last --disable-features, so ours repeats Playwright's. A test holds that it lacks none.
_OFF_IN_PLAYWRIGHT = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
    HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints
    PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin
    ThirdPartyStoragePartitioning msEdgeUpdateLaunchServicesPreferredVersion msForceBrowserSignIn
"""
_FLAGS = (
    # parlor.test stands for a host on plain http, which localhost can't: browsers trust it.
    "--host-resolver-rules=MAP parlor.test 127.0.0.1",
    "--no-proxy-server",
    "--disable-features=" + ",".join(f"{_UNSEEN_FEATURES} {_OFF_IN_PLAYWRIGHT}".split()),
)


def launch_options(*more_flags: str) -> dict[str, Any]:
    """Options for `chromium.launch`: the Chromium on the PATH if there is one, else Playwright's own."""
    options: dict[str, Any] = {"args": [*_FLAGS, *more_flags]}
    if path := next(filter(None, map(shutil.which, _NAMES)), None):
        return options | {"executable_path": path}
    return options | {"channel": "chromium"}  # Its headless shell lacks the rules on other sites' storage.


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode == 0


def install_system_packages(*packages: str) -> bool:
    """Install Debian packages, if that is possible without asking for a password."""
    if not shutil.which("apt-get") or not (os.geteuid() == 0 or shutil.which("sudo")):
        return False
    apt = ("apt-get",) if os.geteuid() == 0 else ("sudo", "-n", "apt-get")
    print(f"Installing {', '.join(packages)} with apt-get", flush=True)
    return _succeeds(*apt, "update") and _succeeds(*apt, "install", "-y", *packages)


def _can_launch() -> bool:
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**launch_options()).close()
        except Error:
            return False
    return True


def main() -> None:
    """Make sure that there is a browser, or say in one line what to install."""
    if _can_launch():
        return
    if _succeeds(sys.executable, "-m", "playwright", "install", "chromium") and _can_launch():
        return
    if not (install_system_packages("chromium") and _can_launch()):
        sys.exit("The tests need a browser: install Chromium or Google Chrome so that it is on the PATH.")


if __name__ == "__main__":
    main()
