from functools import cache
from unittest.mock import patch

import pytest

from engine.cribbage import review


@pytest.fixture(autouse=True, scope="package")
def judging_each_position_once():
    """The screens go over the same few games again and again."""
    with patch.object(review, "hint", cache(review.hint)):
        yield
