"""What a pupil does on a card of practice, knowing only what the screen shows and the list."""


def squares(tab, pressed="false"):
    return [each for each in tab.find("data-action", "mark") if each["aria-pressed"] == pressed]


def called(tab):
    return tab.find("data-call")[0]["data-call"]


def tap(tab, answers, *, right):
    """Tap the square for the call, or another. `answers` maps each call to the text in its square."""
    wanted = answers.get(called(tab), called(tab))
    return tab.click(next(each for each in squares(tab) if (each.text == wanted) == right))


def fill_card(tab, answers, missing=()):
    """Play to the end, and miss each call in `missing` once if there is another square. Return those missed."""
    missed = []
    while not tab.find("data-outcome"):
        if slips := called(tab) in missing and called(tab) not in missed and len(squares(tab)) > 1:
            missed.append(called(tab))
        tap(tab, answers, right=not slips)
    return missed
