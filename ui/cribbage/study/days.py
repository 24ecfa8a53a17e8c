"""The calendar: a date in words, which daily deals have been played, and the last week as a row of links."""

from datetime import date, timedelta

import htpy as h
from htpy import Element, Node

from engine.cribbage.links import DAILY
from engine.errors import quoted
from engine.links import Link
from engine.storage.store import Store
from ui.cribbage import history
from ui.widgets.controls import icon

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = "January February March April May June July August September October November December".split()


def day_of(date: str, today: str) -> str:
    """A date such as "2026-12-27" as "27 December", with the year unless it is this one."""
    year, month, day = date.split("-")
    return f"{int(day)} {_MONTHS[int(month) - 1]}" + ("" if today.startswith(year) else f" {year}")


def read_day(text: str) -> str:
    """A date as "2026-12-27", or `ValueError`."""
    try:
        return date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise ValueError(f"There is no date {quoted(text)}. Write one as 2026-12-27.") from None


def played_days(store: Store) -> set[str]:
    """The dates whose games are kept."""
    marks = (key.rpartition("/")[2] for key in history.keys(store))
    return {mark.removeprefix(history.DAILY_MARK) for mark in marks if mark.startswith(history.DAILY_MARK)}


def streak(played: set[str], today: str) -> int:
    """How many days in a row have been played. Today doesn't break the run until it is over."""
    day, days = date.fromisoformat(today), int(today in played)
    while (day := day - timedelta(1)).isoformat() in played:
        days += 1
    return days


def week(played: set[str], today: str, shown: str) -> Element:
    """The last seven days, with a tick on each that has been played."""

    def entry(day: date) -> Element:
        text = day.isoformat()
        link = Link(DAILY, {} if text == today else {"date": text})
        mark: Node = [icon("check"), h.span(".visually-hidden")["played"]] if text in played else h.b[day.day]
        return h.a(href=str(link), aria_current=text == shown and "date", class_={"played": text in played})[
            h.small[_WEEKDAYS[day.weekday()]], mark
        ]

    days = [date.fromisoformat(today) - timedelta(back) for back in reversed(range(len(_WEEKDAYS)))]
    return h.nav(".crib-week", aria_label="The last seven days")[map(entry, days)]
