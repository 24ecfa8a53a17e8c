"""What a person is told about keeping the site, and their games and lists, on this device."""

import htpy as h
from htpy import Element, Node

from ui.app.device import Device
from ui.app.page import Page
from ui.widgets.strips import frame_forgets


def offline_section(device: Device) -> Element:
    """Whether the site works with no network, and if not, why."""
    if device.offline_ready:
        state, words = "ready", "Ready to play offline."
    elif device.offline_problem:
        state, words = "unavailable", f"Parlor can't be kept for offline play. {device.offline_problem}"
    else:
        state, words = "preparing", "Parlor is being kept for offline play. Stay connected a little longer."
    return h.section(".sheet.stack")[h.h2["Offline"], h.p(data_offline=state, role="status")[words]]


def storage_advice(device: Device) -> Node:
    """How Safari could lose what is saved here, and how to carry it over. It goes beside Export and Import."""
    if device.on_home_screen:
        words = (
            "This app keeps its own games and lists, apart from Safari's. To bring those over, open Parlor in Safari, "
            "choose Export in its Settings, and Import that file here."
        )
    elif device.in_safari and device.framed:
        words = f"{frame_forgets()} Export here, and Import in a tab of Parlor's own."
    elif device.in_safari:
        words = (
            "Safari clears a site after seven days without a visit, unless it is on the Home Screen. "
            "Parlor starts empty there, so Export here first, and then Import in the app."
        )
    else:
        return None
    return h.p(".hint", data_storage_advice=True)[words]


def left_in_safari(page: Page) -> Node:
    """For someone who opens the Home Screen app and finds it empty."""
    if not page.device.on_home_screen or page.store.keys():
        return None
    return h.p(".hint", data_storage_advice=True)[
        "Games and lists that you made in Safari are still there. ", h.a(href="#/settings")["Bring them over"], "."
    ]
