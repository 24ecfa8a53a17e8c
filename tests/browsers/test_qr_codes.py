"""zbar, a real scanner, reads the QR codes from pictures of the screen and of paper."""

import subprocess
from base64 import b64decode

import pytest
from selenium.webdriver.support.ui import WebDriverWait

from tests.browsers.drivers import program
from tools.links import CALLER, link_to

LONG_LIST = [str(7**power)[:12] for power in range(20, 80)]


def scanned(picture):
    zbar = program("zbarimg", package="zbar-tools")
    found = subprocess.run([zbar, "--quiet", "--raw", "--nodbus", picture], capture_output=True, text=True)
    return found.stdout.splitlines()


def on_screen(tab, folder):
    """What zbar first finds. WebKit paints a picture a little after it has loaded it."""

    def scan(driver):
        (picture := folder / "screen.png").write_bytes(driver.get_screenshot_as_png())
        return scanned(picture)

    tab.wait("return new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    return WebDriverWait(tab.driver, 60).until(scan, "zbar finds no code on the screen")


def make_cards(tab, address):
    """Returns the link that the QR code should hold."""
    tab.open(address)
    tab.find("#fact-cards").click()
    tab.find('[data-action="make"]').click()
    return tab.find("#card-link").get_property("value")


@pytest.mark.parametrize("options", [{}, {"words": ",".join(LONG_LIST), "title": "Ελληνικά 🐸"}], ids=["75", "long"])
def test_the_code_on_the_screen_opens_the_cards_small_or_large(tab, url, tmp_path, options):
    link = make_cards(tab, url + link_to(CALLER, **options))
    print(f"a link of {len(link)} characters")
    assert on_screen(tab, tmp_path) == [link]
    tab.find("#qr").click()
    tab.find("#qr.large")
    assert on_screen(tab, tmp_path) == [link]
    tab.open(f"{link}&card=1")
    assert tab.find("[data-action=mark]")


@pytest.mark.parametrize("shared_tab", ["firefox"], indirect=True)  # WebKit's driver can't print.
def test_the_code_is_read_from_a_printed_handout(tab, url, tmp_path):
    """Parlor prints no QR code itself, so this is its picture, 5 cm wide, on a page of the teacher's own."""
    link = make_cards(tab, url + link_to(CALLER, words=",".join(reversed(LONG_LIST))))
    picture = tab.find("#qr img").get_attribute("src")
    (handout := tmp_path / "handout.html").write_text(f'<h1>Bingo</h1><img src="{picture}" style="width: 5cm">')
    tab.driver.get(handout.as_uri())
    (pdf := tmp_path / "handout.pdf").write_bytes(b64decode(tab.driver.print_page()))
    pdftoppm = program("pdftoppm", package="poppler-utils")
    subprocess.run([pdftoppm, "-r", "200", "-gray", "-png", "-singlefile", pdf, tmp_path / "paper"], check=True)
    tab.open(url)
    assert scanned(tmp_path / "paper.png") == [link]
