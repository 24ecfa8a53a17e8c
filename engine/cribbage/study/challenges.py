"""Challenges: as links, and as the device remembers them, so that a friend's game is still there after your own."""

from collections.abc import Mapping

from engine.cribbage.daily import Challenge
from engine.cribbage.links import DAILY
from engine.cribbage.study.days import read_date
from engine.links import Link
from engine.storage.records import texts
from engine.storage.store import Store

DAILY_OPTIONS = ("date", "from", "moves")
_RECORD = "cribbage/challenges"


def challenge_link(challenge: Challenge) -> Link:
    """The link that hands a challenge on."""
    return Link(DAILY, dict(zip(DAILY_OPTIONS, challenge, strict=True)))


def challenge_in(query: Mapping[str, str]) -> Challenge | None:
    """What a link's options claim, unchecked. Whatever a mail program put in or after the moves is left out."""
    if "moves" not in query and "from" not in query:
        return None
    moves = "".join(query.get("moves", "").split()).rstrip(".,;:!)>")
    return Challenge(query.get("date", "").strip(), query.get("from", "").strip() or "A friend", moves)


def remembered(store: Store) -> list[Challenge]:
    """The challenges that were opened here, the latest first."""
    links = store.load(_RECORD, lambda record: [texts(each) for each in record["links"]], "challenge") or []
    return [challenge for each in links if (challenge := challenge_in(each))]


def accept(store: Store, challenge: Challenge) -> Challenge:
    """Check a challenge by replaying it, or raise `ValueError`. It is then the first of those that are remembered."""
    challenge = challenge._replace(date=read_date(challenge.date))
    challenge.replay()
    latest = dict.fromkeys([challenge, *remembered(store)])
    store.save(_RECORD, {"links": [challenge_link(each).query for each in latest]})
    return challenge
