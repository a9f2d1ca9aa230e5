"""Judge inputs of any size, whose answers follow from their design."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from harness.checks import Array
from harness.workloads import rubble

OPEN, WALL = b".#"
FLOOR_PLANS = 7


def text(floor: Array, newline: bytes = b"\n") -> bytes:
    return newline.join([*map(bytes, floor), b"", b""])


def next_door(shape: tuple[int, int, int], newline: bytes) -> bytes:
    """A case of rubble whose exit is one step from its start, so that only reading takes time."""
    floors = np.where(rubble(np.random.default_rng(5), shape), np.uint8(OPEN), np.uint8(WALL))
    floors[0, 0, :2] = list(b"SE")
    return b"%d %d %d" % shape + newline + b"".join(text(floor, newline) for floor in floors)


@dataclass(frozen=True)
class Cube:
    """Rubble, with the start and the exit at the two ends of the lowest floor's first row.

    A clear shaft rises from each to a clear top floor. `barrier` is "cell" for walls around the
    exit, "wall" for one across the middle, and "door" for that wall with a gap in its far corner.
    """

    side: int
    barrier: str

    @property
    def time(self) -> int | None:
        """With a door: up, along the rows, across, back and down."""
        return 5 * (self.side - 1) if self.barrier == "door" else None

    def floor(self, number: int) -> Array:
        last = self.side - 1
        floor: Array = self._plans[number % FLOOR_PLANS].copy()
        floor[0, [0, last]] = OPEN
        if number == last:
            floor[:] = OPEN
        if self.barrier != "cell":
            floor[:, self.side // 2] = WALL
        elif number < 2:
            floor[:2, -2:] = WALL
        if number == last and self.barrier == "door":
            floor[last, self.side // 2] = OPEN
        if number == 0:
            floor[0, [0, last]] = list(b"SE")
        return floor

    def chunks(self) -> Iterator[bytes]:
        """The input. The middle floors repeat, so that making it does not hold up the reader."""
        first, top, middle = self._texts
        yield b"%d %d %d\n" % ((self.side,) * 3) + first
        yield from (middle[number % FLOOR_PLANS] for number in range(2, self.side - 1))
        yield top + b"0 0 0\n"

    @cached_property
    def _plans(self) -> Array:
        mask = rubble(np.random.default_rng(6), (FLOOR_PLANS, self.side, self.side))
        return np.where(mask, np.uint8(OPEN), np.uint8(WALL))

    @cached_property
    def _texts(self) -> tuple[bytes, bytes, list[bytes]]:
        middle = [text(self.floor(FLOOR_PLANS + number)) for number in range(FLOOR_PLANS)]
        return text(self.floor(0)) + text(self.floor(1)), text(self.floor(self.side - 1)), middle
