"""The calendar. A date is text such as "2026-12-27", and today's is always passed in."""

from collections.abc import Container
from datetime import date, timedelta
from typing import NamedTuple

from engine.errors import quoted

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = "January February March April May June July August September October November December".split()


class Day(NamedTuple):
    """A `date`, with its `weekday` in short and its `number` in the month."""

    date: str
    weekday: str
    number: int


def read_date(text: str) -> str:
    """The date that a person or a link has written, or `ValueError`."""
    try:
        return date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise ValueError(f"There is no date {quoted(text)}. Write one as 2026-12-27.") from None


def date_in_words(day: str, today: str) -> str:
    """A date as "27 December", with the year unless it is this one."""
    year, month, number = day.split("-")
    return f"{int(number)} {_MONTHS[int(month) - 1]}" + ("" if today.startswith(year) else f" {year}")


def streak(played: Container[str], today: str) -> int:
    """How many days in a row have been played. Today doesn't break the run until it is over."""
    day, days = date.fromisoformat(today), int(today in played)
    while (day := day - timedelta(1)).isoformat() in played:
        days += 1
    return days


def last_week(today: str) -> list[Day]:
    """The seven days that end with today."""
    days = [date.fromisoformat(today) - timedelta(back) for back in reversed(range(len(_WEEKDAYS)))]
    return [Day(day.isoformat(), _WEEKDAYS[day.weekday()], day.day) for day in days]
