"""What is stored after a run: a bot's latest results, and the steps of a ladder that have been passed."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from zlib import crc32

from engine.arena import Share
from engine.storage.keys import BIN, BOT
from engine.storage.records import counts, texts
from engine.storage.store import Store
from engine.workshop.ladder import Step
from engine.workshop.runs import Run

MOST_RESULTS = 30
_RUNS, _LADDER = "runs/", "ladder/"


class Result(NamedTuple):
    """One finished run. Runs of the same source have the same `checksum`, and so the same `version`."""

    version: int
    checksum: int
    games: int
    rival: str
    seed: str
    share: Share


def results_of(store: Store, bot_id: str) -> list[Result]:
    """The latest first."""
    return store.load(_RUNS + bot_id, lambda record: list(map(_read, record["results"])), "list of results") or []


def _read(item: Mapping[str, Any]) -> Result:
    share = Share(*item["share"])
    if not 0 <= share.low <= share.won <= share.high <= 1:
        raise TypeError("not a share")
    numbers = counts({part: item[part] for part in ("version", "checksum", "games")})
    words = texts({part: item[part] for part in ("rival", "seed")})
    return Result(numbers["version"], numbers["checksum"], numbers["games"], words["rival"], words["seed"], share)


def note_result(store: Store, run: Run, share: Share) -> None:
    """Put a finished run at the top of its bot's results."""
    earlier = results_of(store, run.bot_id)
    checksum = crc32(run.trial.source.encode(errors="replace")) % 10**9
    new_version = max((each.version for each in earlier), default=0) + 1
    version = next((each.version for each in earlier if each.checksum == checksum), new_version)
    result = Result(version, checksum, run.total, run.rival.name, run.trial.seed, share)
    kept = [result, *(each for each in earlier if each != result)][:MOST_RESULTS]
    items = [each._asdict() | {"share": [each.share.won, each.share.low, each.share.high]} for each in kept]
    store.save(_RUNS + run.bot_id, {"results": items})


def drop_results_of_lost_bots(store: Store) -> None:
    """Results stay out of the bin, so that older code can be put back beside them. They go when it is emptied."""
    for key in store.keys(_RUNS):
        bot = BOT + key.removeprefix(_RUNS)
        if store.get(bot) is None and not store.keys(f"{BIN}{bot}/"):
            store.remove(key)


def steps_passed(store: Store, game: str) -> set[str]:
    """The keys of the steps that any bot on the device has passed."""
    return store.load(_LADDER + game, lambda record: set(map(str.strip, record["passed"])), "ladder") or set()


def note_pass(store: Store, game: str, step: Step) -> None:
    """Store that a step has been passed."""
    store.save(_LADDER + game, {"passed": sorted(steps_passed(store, game) | {step.key})})
