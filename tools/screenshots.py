"""Takes the manual's pictures from the built site: `make pictures`, or `python -m tools.screenshots [SCENE ...]`.

Chance and the date are fixed, so each run shows the same cards and calls. The `lesson` scene follows the first
steps of the teacher's guide by their labels, and so fails if one of those is renamed.
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, Page, Route, ViewportSize, expect

from tools.bench.browser import SITE, chromium, visit
from tools.build.guide import PICTURES
from tools.links import CALLER, PROGRAMME, link_to
from tools.playing import NEXT_CONTROL
from tools.serving import serving

ADDRESS = "https://parlor.example/"
"""What links and QR codes show, in place of a port that changes. The local server answers for it."""
LAPTOP: ViewportSize = {"width": 1120, "height": 700}
PHONE: ViewportSize = {"width": 360, "height": 640}
_QUALITY = 70
_TODAY = "2026-09-14T10:00:00Z"
_FIXED_CHANCE = """{
    let state = 1;
    crypto.getRandomValues = array => {
        for (let i = 0; i < array.length; i++) array[i] = (state = state * 48271 % 2147483647) >> 8;
        return array;
    };
}"""
_ANIMALS = """\
frog: It hops and croaks
owl: It hoots at night
bee: It makes honey
whale: The largest animal
camel: It has a hump
snail: It carries its home
spider: It spins a web
penguin: A bird that swims
zebra: It has black and white stripes
kangaroo: It has a pouch
elephant: It has a trunk
giraffe: The tallest animal
bat: It sleeps upside down
sheep: It gives us wool
cow: It says moo
octopus: It has eight arms
lion: It has a mane
duck: It says quack
beaver: It builds dams
crab: It walks sideways"""


def home(page: Page) -> None:
    """Home, and the list of bingo games."""
    visit(page, ADDRESS)
    _take(page, "home")
    _press(page, "My games")
    page.get_by_role("radio", name="Pictures").check()
    _take(page, "my-games")


def lesson(page: Page) -> None:
    """A game is made, printed, called and checked, and a pupil opens a card."""
    visit(page, ADDRESS)
    _press(page, "My games")
    _press(page, "New game")
    page.get_by_label("Title").fill("Animals")
    page.get_by_placeholder("Type, or paste a list").focus()
    page.evaluate("text => navigator.clipboard.writeText(text)", _ANIMALS)
    page.keyboard.press("ControlOrMeta+v")
    _press(page, "Add pictures")
    _take(page, "editor")

    _press(page, "Print")
    page.locator("[data-printable]").wait_for()
    _take(page, "print")

    _press(page, "My games")
    game = page.get_by_role("article", name="Animals", exact=True)
    _press(game, "Cards")
    pupils_link = page.get_by_label("Link to the cards", exact=True).input_value()
    _take(page, "cards")
    _press(page, "Close")

    _press(game, "Play")
    for _ in range(6):
        _press(page, "Next clue")
    _take(page, "calling")
    for _ in range(6):
        _press(page, "Next clue")
    _press(page, "Check a card")
    _press(page, "Who has won?")
    page.get_by_label("Card number").fill(page.locator("[data-winners] button").first.inner_text())
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Bingo!")).to_be_visible()
    _take(page, "check")

    page.set_viewport_size(PHONE)
    visit(page, pupils_link)
    page.get_by_label("Your card number").fill("7")
    _press(page, "Show my card")
    for square in (0, 5, 6, 11):
        page.locator('[data-action="mark"]').nth(square).dispatch_event("click")
    _take(page, "pupil")


def evening(page: Page) -> None:
    """The caller with 75 balls, and a programme."""
    visit(page, ADDRESS + link_to(CALLER, seed="manual"))
    for _ in range(18):
        _press(page, "Next ball")
    _take(page, "bingo")

    visit(page, ADDRESS + link_to(PROGRAMME))
    page.get_by_label("Title").fill("Friday bingo")
    for _ in range(2):
        _press(page, "Add a game")
    for place, prize in enumerate(("Chocolates", "Flowers", "A hamper")):
        page.get_by_placeholder("Prize").nth(place).fill(prize)
    page.evaluate("scrollTo(0, 0)")
    _take(page, "programme")


def gofish(page: Page) -> None:
    """A little game, in which a child has help."""
    options = {"players": "You,bot:easy,bot:steady", "rules": "little", "speak": "0", "pace": "instant"}
    visit(page, ADDRESS + link_to("/gofish", **options, seed="manual"))
    _press(page, "Start")
    _play(page, presses=4)
    _take(page, "gofish")


def cribbage(page: Page) -> None:
    """A game against the expert, and its review."""
    visit(page, ADDRESS + link_to("/cribbage", players="You,bot:expert", pace="instant", seed="kitchen"))
    _press(page, "Start")
    _play(page, presses=13)
    _take(page, "cribbage")
    _play(page)
    _press(page, "Review")
    page.get_by_text("The review is ready.").wait_for(state="attached")
    _press(page, "Next slip")
    _take(page, "review")


def board(page: Page) -> None:
    """The board for real cards, on a phone."""
    page.set_viewport_size(PHONE)
    visit(page, ADDRESS + link_to("/cribbage/board"))
    for turn, points in enumerate((2, 3, 8, 12, 10, 4, 12, 6, 5)):
        page.locator(f'[data-move="peg {turn % 2} {points}"]').dispatch_event("click")
    _take(page, "board")


SCENES: dict[str, Callable[[Page], None]] = {
    scene.__name__: scene for scene in (home, lesson, evening, gofish, cribbage, board)
}


def _press(within: Page | Locator, label: str) -> None:
    buttons, links = (within.get_by_role(role, name=label, exact=True) for role in ("button", "link"))
    buttons.or_(links).click()


def _play(page: Page, presses: int = 2000) -> None:
    """Press what the table offers, until the game ends or `presses` are spent."""
    for step in range(presses):
        control = page.wait_for_function(NEXT_CONTROL, arg=step)
        if control.evaluate("control => control === document.body || control.click()"):
            return


def _take(page: Page, name: str) -> None:
    page.wait_for_load_state("networkidle")
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)  # Pictures are drawn, and bots answer, with no sign that they have finished.
    path = PICTURES / f"{name}.webp"
    tidy = ".toast { display: none !important } :focus { outline: none !important }"
    page.screenshot(path=path, type="webp", quality=_QUALITY, animations="disabled", style=tidy)
    print(f"{path.name}: {path.stat().st_size // 1000} KB")


@contextmanager
def _new_device(browser: Browser, server_url: str) -> Iterator[Page]:
    def answer(route: Route) -> None:
        route.fulfill(response=route.fetch(url=route.request.url.replace(ADDRESS, server_url)))

    with browser.new_context(
        viewport=LAPTOP,
        locale="en-GB",
        timezone_id="UTC",
        reduced_motion="reduce",
        service_workers="block",
        permissions=["clipboard-read", "clipboard-write"],
    ) as context:
        context.route(f"{ADDRESS}**", answer)
        context.add_init_script(_FIXED_CHANCE)
        context.clock.set_system_time(_TODAY)
        context.set_default_timeout(60_000)
        yield context.new_page()
        context.unroute_all(behavior="ignoreErrors")


def main() -> None:
    """Take the pictures of the scenes that are named, or of all."""
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots", description="Take the manual's pictures.")
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"any of {', '.join(SCENES)} (default: all)")
    names = parser.parse_args().scenes or list(SCENES)
    if unknown := [name for name in names if name not in SCENES]:
        parser.error(f"there is no scene called {unknown[0]}")
    with serving(SITE) as server, chromium() as browser:
        for name in names:
            with _new_device(browser, server.url) as page:
                SCENES[name](page)


if __name__ == "__main__":
    main()
