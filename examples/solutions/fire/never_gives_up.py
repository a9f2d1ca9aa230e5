"""Wrong: loops until the walker is out, which is for ever if it is trapped."""

import sys

lines = sys.stdin.read().split()[2:]
text, shift = "X".join(lines), len(lines[0]) + 1


def bits(symbols: str) -> int:
    return sum(1 << place for place, symbol in enumerate(text) if symbol in symbols)


def widen(cells: int) -> int:
    return cells | cells << 1 | cells >> 1 | cells << shift | cells >> shift


walker, fire, fortress, flammable = bits("S"), bits("*"), bits("D"), bits(".S*")
minutes = 1
while not widen(walker) & fortress:
    fire = widen(fire) & flammable
    walker = widen(walker) & flammable & ~fire
    minutes += 1
print(minutes)
