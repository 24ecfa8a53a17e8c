"""Learn the Go Fish expert's weights by play, and write them to engine/gofish/bots/weights.py.

    python -m tools.train.gofish [--style STYLE] [--games N]

The method is natural policy gradient. The learner picks each ask with a probability that grows with
its worth, against easy and steady bots and copies of itself. A critic, which may look at every hand,
says how each ask turned out against what was to be expected. A regression of those surprises on the
asks' measures then gives the step for the weights.
"""

import argparse
import math
import random
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import Table
from engine.gofish.bots import weights as shipped
from engine.gofish.bots.levels import Weights, sure_catches, worth
from engine.gofish.bots.memory import remember
from engine.gofish.bots.prospects import Outlook, Prospect
from engine.gofish.view import Ask, GoFishView

Array = NDArray[np.float64]

CROWDS = (3, 3, 4, 4, 4, 5, 6)
WIN_BONUS = 3.0
"""What a win is worth, on top of the margin in books."""
TRACE = 0.7
"""How much of each later surprise is put down to an ask."""
DAMPING = 10.0
HOLDINGS = list(product(range(4), (False, True), range(4), (False, True)))
EAGER = {"catch": 2, "sure book": 4}
PATIENT = {"catch": 2, "sure": -8, "sure book": 16, "sure, last call": 20}
"""First weights that leave a sure catch for later. An eager duellist seldom finds out what that is worth."""


class Course(NamedTuple):
    """How one style is trained: so many steps of a size, from first weights, against opponents drawn from a list."""

    rounds: int
    step: float = 7.0
    first_weights: Weights = EAGER
    opponents: Sequence[str] = ("easy", *["steady"] * 4, "learner")


COURSES = {
    "quick duel": Course(45, 4.0, PATIENT, ("easy", *["steady"] * 7, "learner")),
    "quick crowd": Course(25),
    "full duel": Course(15),
    "full crowd": Course(6),
    "pairs duel": Course(6),
    "pairs crowd": Course(4),
}


class Decision(NamedTuple):
    """One of the learner's asks: how the weights bear on its probability, and what the critic saw."""

    gradient: dict[str, float]
    position: Array


class Learner:
    """The weights of one style of table, as they stand."""

    def __init__(self, style: str) -> None:
        self.rules, self.size = style.split()
        self.course = COURSES[style]
        self.weights = dict(self.course.first_weights)

    def new_table(self, dice: random.Random) -> Table:
        """A table of this style. The benchmark's seeds never start with "train"."""
        seats = 2 if self.size == "duel" else dice.choice(CROWDS)
        pairs = self.rules == "pairs"
        rules = dice.choice(("quick", "full")) if pairs else self.rules
        return Table.start("gofish", list("ABCDEF"[:seats]), f"train {dice.getrandbits(64)}", rules=rules, pairs=pairs)

    def choose(self, prospects: Sequence[Prospect], dice: random.Random) -> tuple[Ask, dict[str, float]]:
        """An ask drawn by softmax, and the gradient of the logarithm of its probability."""
        worths = [worth(prospect, self.weights) for prospect in prospects]
        most = max(worths)
        odds = [math.exp(value - most) for value in worths]
        (chosen,) = dice.choices(prospects, odds)
        gradient, total = dict(chosen.measures), math.fsum(odds)
        for prospect, chance in zip(prospects, odds, strict=True):
            if chance > 1e-4:
                for name, value in prospect.measures.items():
                    gradient[name] = gradient.get(name, 0) - value * chance / total
        return chosen.ask, gradient

    def learn(self, games: Sequence[tuple[list[Decision], float]]) -> None:
        """Take one step from some games, each given as its decisions and its reward."""
        positions = np.array([decision.position for decisions, _ in games for decision in decisions])
        rewards = np.array([reward for decisions, reward in games for _ in decisions])
        critic = regress(positions, rewards, damping=3.0)
        credits = [credit for decisions, reward in games for credit in credit_for(decisions, reward, critic)]
        gradients = [decision.gradient for decisions, _ in games for decision in decisions]
        names = sorted({name for gradient in gradients for name in gradient})
        inputs = np.array([[gradient.get(name, 0) for name in names] for gradient in gradients])
        for name, step in zip(names, regress(inputs, np.array(credits), DAMPING), strict=True):
            self.weights[name] = self.weights.get(name, 0) + self.course.step * float(step)


def regress(inputs: Array, outputs: Array, damping: float) -> Array:
    """Ridge regression."""
    normal = inputs.T @ inputs + damping * np.eye(inputs.shape[1])
    return np.asarray(np.linalg.solve(normal, inputs.T @ outputs), dtype=np.float64)


def credit_for(decisions: Sequence[Decision], reward: float, critic: Array) -> list[float]:
    """How much better than expected things went after each decision (generalised advantage estimation)."""
    credits, credit, after = [], 0.0, reward
    for decision in reversed(decisions):
        before = float(decision.position @ critic)
        credit, after = after - before + TRACE * credit, before
        credits.append(credit)
    return credits[::-1]


def margin(scores: Sequence[int], seat: int) -> float:
    """The seat's books less the mean of the others'."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def position_of(table: Table, seat: int) -> Array:
    """The critic's picture: the score, and how many ranks are held in each way by us and by our closest rival."""
    views = [table.view(each) for each in range(len(table.players))]
    memory = remember(views[seat].history)
    held = [[card.rank for card in view.hand] for view in views]
    others = [other for other in range(len(views)) if other != seat]
    holdings = dict.fromkeys(HOLDINGS, 0)
    for rank in {rank for hand in held for rank in hand}:
        theirs = max((held[other].count(rank), memory.hands[other].shown[rank] > 0) for other in others)
        holdings[held[seat].count(rank), memory.hands[seat].shown[rank] > 0, *theirs] += 1
    scores, stock = [len(books) for books in views[seat].books], views[seat].stock
    lead = scores[seat] - max(scores[other] for other in others)
    facts = [1, margin(scores, seat), math.tanh(lead / 2), *holdings.values()]
    return np.outer([1, stock / 42, 1 / (1 + stock / 3)], facts).ravel()


def opponent_ask(level: str, view: GoFishView, dice: random.Random) -> Ask:
    """What the easy or the steady bot would do."""
    return dice.choice((level == "steady" and sure_catches(view)) or view.asks())


def play(learner: Learner, dice: random.Random) -> list[tuple[list[Decision], float]]:
    """Play one game, and return the decisions and the reward of each seat that the learner took."""
    table = learner.new_table(dice)
    levels = [dice.choice(learner.course.opponents) for _ in table.players]
    levels[dice.randrange(len(levels))] = "learner"
    decisions: dict[int, list[Decision]] = {seat: [] for seat, level in enumerate(levels) if level == "learner"}
    while not (outcome := table.outcome()):
        (seat,) = table.to_act()
        if seat in decisions:
            ask, gradient = learner.choose(Outlook(table.view(seat)).prospects(), dice)
            decisions[seat].append(Decision(gradient, position_of(table, seat)))
        else:
            ask = opponent_ask(levels[seat], table.view(seat), dice)
        table.play(seat, str(ask))
    bonus = {seat: WIN_BONUS / len(outcome.winners) for seat in outcome.winners}
    return [(made, margin(outcome.scores, seat) + bonus.get(seat, 0)) for seat, made in decisions.items()]


def train(style: str, games: int) -> Weights:
    """The weights of one style, as whole numbers."""
    learner, dice = Learner(style), random.Random(style)
    for number in range(1, learner.course.rounds + 1):
        played = [record for _ in range(games) for record in play(learner, dice)]
        learner.learn(played)
        print(f"{style}, round {number}: mean reward {np.mean([reward for _, reward in played]):.2f}", flush=True)
    return {name: whole for name, weight in sorted(learner.weights.items()) if (whole := round(10 * weight))}


def write(styles: dict[str, Weights]) -> None:
    """Replace the table at the end of the weights module."""
    path = Path(shipped.__file__)
    heading, equals, _ = path.read_text().partition(" = {")
    lines = [heading + equals]
    for style, weights in styles.items():
        rows = [f'        "{name}": {weight},' for name, weight in weights.items()]
        lines += [f'    "{style}": {{', *rows, "    },"]
    path.write_text("\n".join([*lines, "}", ""]))


def main() -> None:
    """Train the styles named on the command line, or all of them."""
    parser = argparse.ArgumentParser(description="Learn the Go Fish expert's weights.")
    parser.add_argument("--style", action="append", choices=COURSES, help="train only this style (may be repeated)")
    parser.add_argument("--games", type=int, default=800, help="games for each step")
    arguments = parser.parse_args()
    styles: dict[str, Weights] = dict(shipped.WEIGHTS)
    for style in arguments.style or COURSES:
        styles[style] = train(style, arguments.games)
        write(styles)


if __name__ == "__main__":
    main()
