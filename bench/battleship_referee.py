"""Has an opponent and greedy fire at the same fleets. docs/opponents.md explains the figures."""

import argparse
import json
import math
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from battleship_rules import (
    CLASSIC,
    PLUS,
    Cell,
    Cells,
    ClassicGreedy,
    Fleet,
    PlusGreedy,
    Report,
    Rules,
    Ship,
    Shooter,
    cells_of,
    is_along_border,
    random_fleet,
    report,
)

RULES = {"plus": PLUS, "classic": CLASSIC}
OPPONENTS = ["cadet", "captain", "admiral"]


class Arena:
    """An opponent of the app, behind the arena's protocol."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdin and process.stdout
        self.answers = process.stdin
        self.aims = process.stdout

    def aim(self) -> Cell:
        line = self.aims.readline()
        if not line:
            sys.exit("The arena stopped before the games were over.")
        row, column, depth = map(int, line.split(","))
        return row, column, depth

    def hear(self, answer: Report, is_over: bool) -> None:
        sunk = [{"ship": ship.name, "cells": sorted(ship.cells)} for ship in answer.sunk]
        message = {"hits": sorted(answer.hits), "sunk": sunk, "over": is_over}
        print(json.dumps(message), file=self.answers, flush=True)


def shots_to_sink(shooter: Shooter, rules: Rules, fleet: Fleet) -> int:
    struck: Cells = frozenset()
    shots = 0
    ship_cells = cells_of(fleet)
    while not ship_cells <= struck:
        aim = shooter.aim()
        blast = rules.blasts.get(aim, frozenset())
        if blast <= struck:
            sys.exit(f"The shot at {aim} strikes no new cell.")
        answer = report(fleet, struck, blast)
        struck |= blast
        shots += 1
        shooter.hear(answer, is_over=ship_cells <= struck)
    return shots


def mean_and_error(samples: Sequence[int]) -> str:
    error = statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{statistics.fmean(samples):.3f} ± {error:.3f}"


def measure(name: str, shooter: Shooter, rules: Rules, fleets: list[Fleet]) -> list[int]:
    began = time.perf_counter()
    shots = [shots_to_sink(shooter, rules, fleet) for fleet in fleets]
    pace = (time.perf_counter() - began) * 1000 / sum(shots)
    print(f"{name}: {mean_and_error(shots)} shots, worst {max(shots)}, {pace:.2f} ms a move")
    return shots


def arena_command(options: argparse.Namespace, command: str, opponent: str) -> list[str]:
    flags = [f"--rules={options.rules}", f"--opponent={opponent}", f"--seed={options.seed}"]
    return [str(options.arena), command, *flags]


def read_fleet(line: bytes) -> Fleet:
    ships = json.loads(line)
    return tuple(Ship(ship["ship"], frozenset(map(tuple, ship["cells"]))) for ship in ships)


def hide_fleets(options: argparse.Namespace) -> list[Fleet]:
    if options.fleets in OPPONENTS:
        command = arena_command(options, "battleship-fleets", options.fleets)
        lines = subprocess.check_output([*command, f"--count={options.games}"]).splitlines()
        return [read_fleet(line) for line in lines]
    berths = RULES[options.rules].berths
    rng = random.Random(options.seed)
    if options.fleets == "edges":
        berths = [list(filter(is_along_border, ships)) for ships in berths]
    return [random_fleet(berths, rng) for _ in range(options.games)]


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/battleship",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--rules", choices=RULES, default="plus", help="the rule set")
    parser.add_argument("--opponent", choices=OPPONENTS, default="admiral", help="who fires")
    parser.add_argument(
        "--fleets",
        choices=["uniform", "edges", *OPPONENTS],
        default="uniform",
        help="any fleet, those with every ship along the border, or those that an opponent hides",
    )
    parser.add_argument("--learn", action="store_true", help="all the fleets are one player's")
    parser.add_argument("--wary", action="store_true", help="a player placed the fleets")
    parser.add_argument("--games", type=int, default=10_000, help="how many fleets")
    parser.add_argument("--seed", type=int, default=1, help="of the fleets and the opponent")
    parser.add_argument("--arena", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.games < 2:
        parser.error("a standard error needs at least 2 games")
    return options


def main() -> None:
    options = read_options()
    rules = RULES[options.rules]
    fleets = hide_fleets(options)
    command = arena_command(options, "battleship", options.opponent)
    if options.learn:
        command.append("--learn")
    if options.wary:
        command.append("--wary")
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        arena = Arena(process)
        ours = measure(options.opponent, arena, rules, fleets)
        # The arena has already opened another game, and must not find its output closed.
        arena.aim()
    greedy: Shooter = PlusGreedy() if rules is PLUS else ClassicGreedy()
    theirs = measure("greedy", greedy, rules, fleets)
    gaps = [our - their for our, their in zip(ours, theirs, strict=True)]
    print(f"difference: {mean_and_error(gaps)} shots")


if __name__ == "__main__":
    main()
