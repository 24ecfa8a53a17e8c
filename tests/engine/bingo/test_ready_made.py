"""The lists that need no typing."""

import operator

import pytest

from engine.bingo.ready_made import addition, letters, subtraction, times_tables

OPERATIONS = {"×": operator.mul, "+": operator.add, "−": operator.sub}


@pytest.mark.parametrize("make", [times_tables, addition, subtraction])
@pytest.mark.parametrize(("first", "last"), [(1, 1), (1, 12), (2, 10), (7, 7), (10, 25)])
def test_every_clue_is_right_and_has_an_answer_of_its_own(make, first, last):
    entries = make(first, last)
    assert len({entry.answer for entry in entries}) == len(entries) > 0
    for answer, clue in entries:
        left, sign, right = clue.split()
        assert OPERATIONS[sign](int(left), int(right)) == int(answer)
        assert first <= int(left if make is times_tables else answer) <= last
        assert 0 <= int(right) <= max(last, 12)


def test_ranges_are_covered():
    assert [entry.answer for entry in times_tables(7, 7)] == [str(7 * times) for times in range(1, 13)]
    assert dict(times_tables(2, 10))["36"] == "6 × 6"
    assert [int(entry.answer) for entry in subtraction(0, 20)] == list(range(21))
    assert (letters()[0].answer, letters(small=True)[-1].answer, len(letters())) == ("A", "z", 26)


@pytest.mark.parametrize(("make", "first", "last"), [(times_tables, 5, 2), (times_tables, 0, 5), (addition, 0, 1000)])
def test_a_bad_range_is_refused(make, first, last):
    with pytest.raises(ValueError, match="range"):
        make(first, last)
