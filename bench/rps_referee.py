"""Measures a Rock Paper Scissors player. docs/opponents.md explains the figures."""

import argparse
import math
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from rps_rivals import RIVALS
from rps_seats import BOTS, LETTERS, OPPONENTS, ROUNDS, Bot, Cycle, Seat, arena_command, seat

WINNING_PAIRS = {"RS", "PR", "SP"}
CYCLES = ["RPS", "RSP", "RP", "RPSP", "RRPPSS"]
CYCLE_ROUNDS = 45
HORIZONS = [30, 100, 300]


def winnings(own: str, rival: str) -> int:
    if own + rival in WINNING_PAIRS:
        return 1
    if rival + own in WINNING_PAIRS:
        return -1
    return 0


def play(player: Seat, rival: Seat, rounds: int) -> Iterator[int]:
    """Yields the player's winnings in each round."""
    ours = player.open()
    theirs = rival.open()
    yield winnings(ours, theirs)
    for _ in range(rounds - 1):
        our_last = ours
        ours = player.answer(ours, theirs)
        theirs = rival.answer(theirs, our_last)
        yield winnings(ours, theirs)


def replay(player: Seat, person: str, faced: str) -> list[int]:
    """Gives what the player's weapons would have won, while it is shown the game as it really went."""
    named = [player.open(), *map(player.answer, faced[:-1], person)]
    return list(map(winnings, named, person))


def standard_error(samples: Sequence[float]) -> float:
    return statistics.stdev(samples) / math.sqrt(len(samples))


def show(label: str, value: float, error: float) -> None:
    print(f"{label:20}{value:8.1f} +- {error:.1f}", flush=True)


def bots(options: argparse.Namespace) -> None:
    """Net wins in 1,000 rounds against each of the 43 competition bots."""
    results = []
    for number, name in enumerate(BOTS):
        with seat(options.player, options.arena, options.seed * len(BOTS) + number) as player:
            totals = [sum(play(player, Bot(name), ROUNDS)) for _ in range(options.matches)]
        results.append((statistics.fmean(totals), standard_error(totals)))
        show(name, *results[-1])
    means, errors = zip(*results, strict=True)
    mean = statistics.fmean(means)
    error = math.hypot(*errors) / len(BOTS)
    worst, worst_error = min(results)
    print()
    show("return", mean, error)
    show("worst", worst, worst_error)
    show("aggregate", mean + worst, math.hypot(error, worst_error))


def rivals(options: argparse.Namespace) -> None:
    """Net wins in 1,000 rounds against each of four second-guessers."""
    for name, make in RIVALS.items():
        rival = make(random.Random(options.seed))
        with seat(options.player, options.arena, options.seed) as player:
            totals = [sum(play(player, rival, ROUNDS)) for _ in range(options.matches)]
        show(name, statistics.fmean(totals), standard_error(totals))


def cycles(options: argparse.Namespace) -> None:
    """Wins in the first 45 rounds against a repeated word."""
    with seat(options.player, options.arena, options.seed) as player:
        for cycle in map(Cycle, CYCLES):
            games = (list(play(player, cycle, CYCLE_ROUNDS)) for _ in range(options.matches))
            wins = [game.count(1) for game in games]
            show(cycle.word, statistics.fmean(wins), standard_error(wins))


def people(options: argparse.Namespace) -> None:
    """Net wins per 100 rounds in a replay of recorded people."""
    games = read_games(options.games)
    with seat(options.player, options.arena, options.seed) as player:
        replays = [replay(player, person, faced) for person, faced in games]
    for horizon in HORIZONS:
        rates = [100 * statistics.fmean(rounds[:horizon]) for rounds in replays]
        show(f"first {horizon}", statistics.fmean(rates), standard_error(rates))


def speed(options: argparse.Namespace) -> None:
    """Microseconds a move for each opponent. Dice shows what input and output cost."""
    luck = random.Random(options.seed)
    lines = "\n".join([*luck.choices(LETTERS, k=ROUNDS - 1), "N", ""])
    for opponent in OPPONENTS:
        command = arena_command(options.arena, opponent, options.seed)
        times = []
        for _ in range(options.matches):
            start = time.perf_counter()
            subprocess.run(command, input=lines, text=True, stdout=subprocess.DEVNULL, check=True)
            times.append((time.perf_counter() - start) / ROUNDS * 1e6)
        show(opponent, statistics.fmean(times), standard_error(times))


def read_games(path: Path) -> list[tuple[str, str]]:
    games = []
    for number, line in enumerate(path.read_text().rstrip().splitlines(), 1):
        match line.split():
            case [person, faced] if len(person) == len(faced) and {*person, *faced} <= {*LETTERS}:
                games.append((person[: max(HORIZONS)], faced[: max(HORIZONS)]))
            case _:
                raise ValueError(f"{path}:{number}: expected two equally long words of R, P and S")
    if len(games) < 2:
        raise ValueError(f"{path}: expected at least two games")
    return games


def count_of_matches(text: str) -> int:
    if not text.isdecimal() or int(text) < 2:
        raise argparse.ArgumentTypeError("expected a whole number, 2 or more")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/rps", description=__doc__)
    parser.add_argument("--arena", default="target/release/arena", help="the program to measure")
    commands = parser.add_subparsers(required=True, metavar="MEASURE")
    for measure in (bots, rivals, people, cycles, speed):
        about = measure.__doc__
        command = commands.add_parser(measure.__name__, help=about, description=about)
        command.set_defaults(measure=measure)
        command.add_argument("--seed", type=int, default=1)
        if measure is people:
            command.add_argument("games", type=Path, help="as for `arena rps-train`")
        else:
            command.add_argument("--matches", type=count_of_matches, default=100)
        if measure is not speed:
            command.add_argument(
                "--player",
                choices=OPPONENTS + BOTS,
                default="mind-reader",
                metavar="NAME",
                help="mind-reader (the default), tally, dice, or a bot such as greenberg",
            )
    return parser.parse_args()


if __name__ == "__main__":
    chosen = parse_options()
    try:
        chosen.measure(chosen)
    except (OSError, ValueError, subprocess.CalledProcessError) as failure:
        sys.exit(f"bench/rps: {failure}")
