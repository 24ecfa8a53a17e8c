from collections import deque
from itertools import product

import pytest

from engine import IllegalMove, Table
from engine.hanoi import Disk, Pole, TowerOfHanoi


def tower_with(poles):
    """A tower whose disk of size n is on poles[n - 1]."""
    tower = TowerOfHanoi(len(poles))
    tower.poles = {
        name: Pole(name, [Disk(n) for n in range(len(poles), 0, -1) if poles[n - 1] == name]) for name in "ABC"
    }
    return tower


def after(poles, move):
    size = tower_with(poles).move(*move).size
    return (*poles[: size - 1], move[1], *poles[size:])


def test_the_hint_is_a_shortest_way_from_every_position():
    solved = ("C",) * 5
    distance, queue = {solved: 0}, deque([solved])
    while queue:
        poles = queue.popleft()
        for move in tower_with(poles).legal_moves():
            if (neighbour := after(poles, move)) not in distance:
                distance[neighbour] = distance[poles] + 1
                queue.append(neighbour)
    for poles in set(product("ABC", repeat=5)) - {solved}:
        assert distance[after(poles, tower_with(poles).hint())] == distance[poles] - 1
    assert tower_with(solved).hint() is None


@pytest.mark.parametrize(("disks", "least"), [(3, 7), (10, 1023)])
def test_the_expert_takes_the_least_possible_moves(disks, least):
    table = Table.start("hanoi", disks=disks)
    while table.to_act():
        table.play(0, table.suggest(0, "expert"))
    assert table.outcome().scores == (table.view(0).least_moves,) == (least,)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("move A C", "disk 2 is larger than disk 1"),
        ("move B A", "Pole B has no disk"),
        ("move A A", "another pole"),
        ("move A D", "A, B and C"),
        ("jump", "not a move"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    table = Table.start("hanoi")
    table.play(0, "move A C")
    with pytest.raises(IllegalMove, match=reason):
        table.play(0, move)


@pytest.mark.parametrize("disks", [2, 11])
def test_the_number_of_disks_is_limited(disks):
    with pytest.raises(ValueError, match="3 to 10"):
        TowerOfHanoi(disks)


def test_a_tower_prints_its_poles():
    assert str(TowerOfHanoi(3)) == "A: 3 2 1\nB:\nC:"


def test_a_move_may_say_to():
    assert str(Table.start("hanoi").play(0, "a to c")[0].move) == "move A C"
