"""Second-guessers: players that follow the best of several predictors, each turned three ways.

A weapon is 0, 1 or 2 here, and each beats the one before it.
"""

import random
from collections.abc import Callable, Sequence
from typing import Protocol

from rps_seats import LETTERS

# These are the winnings of a weapon that is 0, 1 or 2 steps on from the rival's.
WINNINGS = (0, 1, -1)
TURNS = range(3)

Round = tuple[int, int]
Key = tuple[int, ...]


class Predictor(Protocol):
    """It sees a match three ways: as its own weapons, as the rival's, and as both."""

    def guess(self, views: Sequence[list[int]]) -> list[int]:
        """Name some weapons, which a selector will turn."""

    def learn(self, views: Sequence[list[int]], played: Round) -> None:
        """Learn the round that followed these."""


class Matches:
    """Names what each side played after the longest earlier stretch like the latest one."""

    LONGEST = 8

    def __init__(self, luck: random.Random) -> None:
        self.luck = luck
        self.sequels: list[dict[Key, Round]] = [{}, {}, {}]

    def endings(self, view: list[int]) -> list[Key]:
        return [tuple(view[-length:]) for length in range(min(self.LONGEST, len(view)), 0, -1)]

    def guess(self, views: Sequence[list[int]]) -> list[int]:
        guesses: list[int] = []
        for view, sequels in zip(views, self.sequels, strict=True):
            found = next((sequels[key] for key in self.endings(view) if key in sequels), None)
            guesses += found or self.luck.choices(TURNS, k=2)
        return guesses

    def learn(self, views: Sequence[list[int]], played: Round) -> None:
        for view, sequels in zip(views, self.sequels, strict=True):
            sequels.update(dict.fromkeys(self.endings(view), played))


class Counts:
    """Names the best answer to what each side has lately played after the last two rounds, or fewer."""

    FADING = 0.8

    def __init__(self, luck: random.Random) -> None:
        self.luck = luck
        self.counts: dict[Key, list[list[float]]] = {}

    @staticmethod
    def situations(views: Sequence[list[int]]) -> list[Key]:
        endings = (
            (number, length, *view[-length:])
            for number, view in enumerate(views)
            for length in (1, 2)
        )
        return [(), *endings]

    def guess(self, views: Sequence[list[int]]) -> list[int]:
        guesses: list[int] = []
        for situation in self.situations(views):
            sides = self.counts.get(situation)
            guesses += map(best_answer, sides) if sides else self.luck.choices(TURNS, k=2)
        return guesses

    def learn(self, views: Sequence[list[int]], played: Round) -> None:
        for situation in self.situations(views):
            sides = self.counts.setdefault(situation, [[0.0] * 3, [0.0] * 3])
            for counts, weapon in zip(sides, played, strict=True):
                counts[:] = [count * self.FADING for count in counts]
                counts[weapon] += 1


def best_answer(counts: list[float]) -> int:
    payoffs = [counts[2] - counts[1], counts[0] - counts[2], counts[1] - counts[0]]
    return payoffs.index(max(payoffs))


class Selector:
    """Turns each guess none, one and two weapons on, and follows the best by recent score."""

    def __init__(self, decay: float, drops_losers: bool = False) -> None:
        self.decay = decay
        self.drops_losers = drops_losers
        self.weapons: list[int] = []
        self.scores: list[float] = []

    def select(self, guesses: list[int]) -> int:
        self.weapons = [(guess + turn) % 3 for guess in guesses for turn in TURNS]
        self.scores = self.scores or [0.0] * len(self.weapons)
        return self.weapons[self.scores.index(max(self.scores))]

    def learn(self, rival: int) -> None:
        results = (WINNINGS[weapon - rival] for weapon in self.weapons)
        self.scores = [
            0.0 if self.drops_losers and result < 0 else score * self.decay + result
            for score, result in zip(self.scores, results, strict=True)
        ]


class SecondGuesser:
    """Its selectors choose among the predictors, and a last one chooses among the selectors."""

    def __init__(
        self,
        kinds: Sequence[Callable[[random.Random], Predictor]],
        tempers: Sequence[tuple[float, bool]],
        luck: random.Random,
    ) -> None:
        self.kinds = kinds
        self.tempers = tempers
        self.luck = luck

    def open(self) -> str:
        self.views: list[list[int]] = [[], [], []]
        self.predictors = [kind(self.luck) for kind in self.kinds]
        self.selectors = [Selector(*temper) for temper in self.tempers]
        self.last_selector = Selector(0.9)
        return self.choose()

    def answer(self, own: str, rival: str) -> str:
        ours, theirs = LETTERS.index(own), LETTERS.index(rival)
        for predictor in self.predictors:
            predictor.learn(self.views, (ours, theirs))
        for selector in [*self.selectors, self.last_selector]:
            selector.learn(theirs)
        for view, seen in zip(self.views, (ours, theirs, 3 * ours + theirs), strict=True):
            view.append(seen)
        return self.choose()

    def choose(self) -> str:
        guesses = [guess for predictor in self.predictors for guess in predictor.guess(self.views)]
        choices = [selector.select(guesses) for selector in self.selectors]
        return LETTERS[self.last_selector.select(choices) if len(choices) > 1 else choices[0]]


# A temper is a selector's decay, and whether a loss wipes out a guess's score.
MANY_TEMPERS = [(0.6, False), (0.9, False), (0.98, False), (0.9, True)]
RIVALS: dict[str, Callable[[random.Random], SecondGuesser]] = {
    "matcher": lambda luck: SecondGuesser([Matches], [(0.7, False)], luck),
    "dropper": lambda luck: SecondGuesser([Matches, Counts], [(0.9, True)], luck),
    "counting council": lambda luck: SecondGuesser([Counts], MANY_TEMPERS, luck),
    "full council": lambda luck: SecondGuesser([Matches, Counts], MANY_TEMPERS, luck),
}
