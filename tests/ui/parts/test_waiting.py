"""An action that awaits a dialog's result."""

from ui.app.device import Device
from ui.app.page import Page
from ui.app.waiting import carry_on


def asking():
    """A page with a question over another dialog, the way to answer it, and the results that have come."""
    page, results = Page(Device(), lambda: None), []

    async def act():
        results.append(await page.ask(lambda answer: answer))

    page.show(list)
    carry_on(act())
    return page, page.dialogs[-1](), results


def test_an_answer_closes_the_dialog_and_the_action_goes_on_with_it():
    page, answer, results = asking()
    assert results == []
    answer("yes")
    assert (results, page.dialogs) == (["yes"], [list])


def test_closing_the_dialog_gives_none():
    page, _, results = asking()
    page.close()
    assert (results, page.dialogs) == ([None], [list])


def test_an_action_goes_no_further_once_its_screen_has_closed_every_dialog():
    page, _, results = asking()
    page.close_all()
    page.close()
    assert results == []
