"""Counts work, for the tests of how it grows. Time would depend on the machine."""

import sys


def calls_made_by(task):
    """How many functions are called, Python's own among them."""
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        task()
    finally:
        sys.setprofile(None)
    return calls
