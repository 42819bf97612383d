"""The rules of Battleship+ and Classic, and the greedy shooters. No code is shared with the app."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple, Protocol

LINES = range(1, 11)
SURFACE = 1
SUBSEA = 0
CELLS_IN_A_WHOLE_BLAST = 9
OPEN_HIT_WEIGHT = 50

# A cell is its row, column and depth.
Cell = tuple[int, int, int]
Cells = frozenset[Cell]


class Ship(NamedTuple):
    name: str
    cells: Cells


Fleet = tuple[Ship, ...]


class Report(NamedTuple):
    hits: Cells
    sunk: Fleet


@dataclass(frozen=True)
class Rules:
    lengths: tuple[tuple[str, int], ...]
    depths: tuple[int, ...]
    reach: int

    @cached_property
    def blasts(self) -> dict[Cell, Cells]:
        """Maps each aim, in reading order, to the cells that it strikes."""
        board = [(row, column, depth) for depth in self.depths for row in LINES for column in LINES]
        return {aim: frozenset(cell for cell in board if self.strikes(aim, cell)) for aim in board}

    def strikes(self, aim: Cell, cell: Cell) -> bool:
        aim_row, aim_column, aim_depth = aim
        row, column, depth = cell
        distance = max(abs(aim_row - row), abs(aim_column - column))
        return aim_depth == depth and distance <= self.reach

    @cached_property
    def berths(self) -> list[list[Ship]]:
        """Lists, for each ship, every place where it may lie."""
        return [self.berths_of(name, length) for name, length in self.lengths]

    def berths_of(self, name: str, length: int) -> list[Ship]:
        depths = self.depths if name == "Submarine" else (SURFACE,)
        spans = [LINES[start : start + length] for start in range(len(LINES) - length + 1)]
        berths = []
        for depth, line, span in product(depths, LINES, spans):
            across = frozenset(product([line], span, [depth]))
            down = frozenset(product(span, [line], [depth]))
            berths += [Ship(name, across), Ship(name, down)]
        return berths


PLUS = Rules((("Carrier", 4), ("Submarine", 3)), (SURFACE, SUBSEA), reach=1)
CLASSIC = Rules(
    (("Carrier", 5), ("Battleship", 4), ("Cruiser", 3), ("Submarine", 3), ("Destroyer", 2)),
    (SURFACE,),
    reach=0,
)


def cells_of(fleet: Fleet) -> Cells:
    return frozenset[Cell]().union(*(ship.cells for ship in fleet))


def has_no_overlap(fleet: Fleet) -> bool:
    return len(cells_of(fleet)) == sum(len(ship.cells) for ship in fleet)


def is_along_border(ship: Ship) -> bool:
    rows = {row for row, _, _ in ship.cells}
    columns = {column for _, column, _ in ship.cells}
    borders = [{LINES[0]}, {LINES[-1]}]
    return rows in borders or columns in borders


def random_fleet(berths: list[list[Ship]], rng: random.Random) -> Fleet:
    while True:
        fleet = tuple(rng.choice(places) for places in berths)
        if has_no_overlap(fleet):
            return fleet


def report(fleet: Fleet, struck: Cells, blast: Cells) -> Report:
    hits = cells_of(fleet) & (blast - struck)
    sunk = (ship for ship in fleet if ship.cells & hits and ship.cells - struck <= hits)
    return Report(hits, tuple(sunk))


class Shooter(Protocol):
    def aim(self) -> Cell: ...

    def hear(self, answer: Report, is_over: bool) -> None:
        """After `is_over`, the next aim opens a new game."""


class Position:
    """The Battleship+ fleets that fit a game so far. Games that begin alike share positions."""

    def __init__(self, fleets: list[Fleet], struck: Cells) -> None:
        self.fleets = fleets
        self.struck = struck

    @cached_property
    def aim(self) -> Cell:
        """Picks the likeliest hit, then the most cells hit, then the first in reading order."""
        fleets_hit = Counter[Cell]()
        for carrier, submarine in self.fleets:
            fleets_hit.update(
                aims_at(carrier.cells - self.struck) | aims_at(submarine.cells - self.struck)
            )
        fleets_on = Counter(cell for fleet in self.fleets for cell in cells_of(fleet) - self.struck)

        def merit(aim: Cell) -> tuple[int, int]:
            return fleets_hit[aim], sum(fleets_on[cell] for cell in PLUS.blasts[aim])

        return max(INNER_AIMS, key=merit)

    @cached_property
    def after(self) -> dict[Report, "Position"]:
        """Maps each answer that the aim can get to the position that follows."""
        blast = PLUS.blasts[self.aim]
        groups = defaultdict[Report, list[Fleet]](list)
        for fleet in self.fleets:
            groups[report(fleet, self.struck, blast)].append(fleet)
        return {answer: Position(group, self.struck | blast) for answer, group in groups.items()}


INNER_AIMS = [aim for aim, blast in PLUS.blasts.items() if len(blast) == CELLS_IN_A_WHOLE_BLAST]


@cache
def aims_at(cells: Cells) -> Cells:
    return frozenset(aim for aim in INNER_AIMS if PLUS.blasts[aim] & cells)


class PlusGreedy:
    def __init__(self) -> None:
        fleets = list(filter(has_no_overlap, product(*PLUS.berths)))
        self.start = Position(fleets, frozenset())
        self.position = self.start

    def aim(self) -> Cell:
        return self.position.aim

    def hear(self, answer: Report, is_over: bool) -> None:
        self.position = self.start if is_over else self.position.after[answer]


class ClassicGreedy:
    """Fires at the cell that most berths cross. Each open hit makes a berth count fifty-fold."""

    def __init__(self) -> None:
        self.begin()

    def begin(self) -> None:
        self.berths = [ship for berths in CLASSIC.berths for ship in berths]
        self.open_hits: Cells = frozenset()

    def aim(self) -> Cell:
        density = dict.fromkeys(CLASSIC.blasts, 0)
        for ship in self.berths:
            unstruck = ship.cells - self.open_hits
            weight = OPEN_HIT_WEIGHT ** (len(ship.cells) - len(unstruck))
            for cell in unstruck:
                density[cell] += weight
        self.aimed = max(density, key=density.__getitem__)
        return self.aimed

    def hear(self, answer: Report, is_over: bool) -> None:
        # No ship that is afloat can lie on a miss or on a wreck.
        closed = cells_of(answer.sunk) if answer.hits else frozenset([self.aimed])
        sunk_names = [ship.name for ship in answer.sunk]
        self.open_hits = (self.open_hits | answer.hits) - closed
        self.berths = [
            ship
            for ship in self.berths
            if ship.name not in sunk_names and closed.isdisjoint(ship.cells)
        ]
        if is_over:
            self.begin()
