"""Who can take a seat in a measured match: the arena, a competition bot or a fixed cycle."""

import ctypes
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

import pyspiel  # type: ignore[import-not-found]

ROUNDS = 1000
BOTS: list[str] = sorted(pyspiel.roshambo_bot_names())
OPPONENTS = ["tally", "dice", "mind-reader"]
# OpenSpiel numbers the weapons in this order.
LETTERS = "RPS"


class Seat(Protocol):
    """Weapons are letters. A seat names its next one before it is told the rival's."""

    def open(self) -> str:
        """Forget any earlier match, and name the first weapon."""

    def answer(self, own: str, rival: str) -> str:
        """Learn both weapons of a round, and name the next."""


class Arena:
    """One of our opponents, behind the protocol that `arena rps --help` gives."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.read()

    def open(self) -> str:
        return self.ask("N")

    def answer(self, own: str, rival: str) -> str:
        return self.ask(f"{rival} {own}")

    def ask(self, line: str) -> str:
        print(line, file=self.process.stdin)
        return self.read()

    def read(self) -> str:
        reply = self.process.stdout.readline().strip() if self.process.stdout else ""
        if len(reply) != 1 or reply not in LETTERS:
            raise OSError(f"the arena answered {reply!r} instead of a weapon")
        return reply


class Bot:
    """An entry of the RoShamBo programming competition, as OpenSpiel ships it."""

    GAME = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={ROUNDS})")

    def __init__(self, name: str) -> None:
        self.name = name

    def open(self) -> str:
        # A restarted bot would keep what it had learned.
        self.bot = pyspiel.make_roshambo_bot(0, self.name, ROUNDS)
        self.state = self.GAME.new_initial_state()
        return self.step()

    def answer(self, own: str, rival: str) -> str:
        self.state.apply_actions([LETTERS.index(own), LETTERS.index(rival)])
        return self.step()

    def step(self) -> str:
        return LETTERS[int(self.bot.step(self.state))]


class Cycle:
    """Repeats a word, starting one letter further on in each match."""

    def __init__(self, word: str) -> None:
        self.word = word
        self.start = -1
        self.place = -1

    def open(self) -> str:
        self.start += 1
        self.place = self.start
        return self.word[self.place % len(self.word)]

    def answer(self, own: str, rival: str) -> str:
        self.place += 1
        return self.word[self.place % len(self.word)]


def arena_command(arena: str, opponent: str, seed: int) -> list[str]:
    return [arena, "rps", "--opponent", opponent, "--seed", str(seed)]


@contextmanager
def seat(name: str, arena: str, seed: int) -> Iterator[Seat]:
    """Seats the opponent or bot of this name. The seed also sets the luck of any bot it meets."""
    # The bots draw on the C library's generator, which OpenSpiel has no way to seed.
    ctypes.CDLL(None).srandom(ctypes.c_uint(seed))
    if name in BOTS:
        yield Bot(name)
        return
    command = arena_command(arena, name, seed)
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as process:
        yield Arena(process)
