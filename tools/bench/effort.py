"""How long a benchmark runs. A bare `make bench` gives each a short run, and one that is named gets its full one."""

import os
from typing import TypeVar

SHORT_RUN = "PARLOR_BENCH_SHORT"

Amount = TypeVar("Amount")


def effort(full: Amount, *, short: Amount) -> Amount:
    """Whichever amount this run calls for."""
    return short if os.environ.get(SHORT_RUN) else full
