"""Wrong: lets the fire into the fortress."""

import sys

_, width, *lines = sys.stdin.read().split()
flat, stride = "X".join(lines), int(width) + 1
fire, walker, fortress, ground = (
    {index for index, symbol in enumerate(flat) if symbol in symbols}
    for symbols in ("*", "S", "D", ".SD")
)


def grow(cells: set[int]) -> set[int]:
    return {cell + step for cell in cells for step in (1, -1, stride, -stride)} & ground


minutes = 0
while walker and not walker & fortress:
    ground -= walker
    fire = grow(fire)
    ground -= fire
    walker = grow(walker)
    minutes += 1
print(minutes if walker else "impossible")
