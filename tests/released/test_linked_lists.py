"""A link's `words=` gives the cards that it gave in the first release, whose engine wrote these samples.

Most are lists that the editor now reads otherwise.
"""

from urllib.parse import urlencode

import pytest

from tests.released.samples import rows_of
from tests.ui.driver import Driver


@pytest.mark.parametrize("sample", rows_of("linked-lists"), ids=lambda sample: sample["code"])
def test_a_list_in_a_link_gives_the_same_answers_and_takes_the_same_code(sample):
    query = urlencode({"words": sample["words"], "size": 3, "cards": sample["code"]})
    view = Driver(f"#/bingo/caller?{query}").press("call").table.view(0)
    assert (list(view.variety.answers), view.cards) == (sample["answers"], sample["code"])
