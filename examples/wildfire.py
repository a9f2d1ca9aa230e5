"""Makes an invented valley of 4.8 by 3 km and a wildfire in it. Needs NumPy and Pillow.

The fire takes the quickest path to each cell, at a speed that grows with the fuel and downwind.
"""

import heapq
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Raster = NDArray[np.float64]

ROWS, COLUMNS, CELL_METRES = 100, 160, 30
IGNITION, RUN_MINUTES = (26, 14), 150
WIND_HEADING = math.radians(15)  # south of east
MOVES = [(r, c) for r in range(-3, 4) for c in range(-3, 4) if math.gcd(r, c) == 1]
# The corners of each line, as (column, row).
RIVER = [(112, 0), (108, 14), (115, 28), (111, 44), (118, 58), (116, 74), (124, 88), (122, 99)]
ROADS = [
    [(30, 62), (48, 56), (62, 42), (84, 36), (104, 35), (126, 37), (142, 28), (159, 26)],
    [(48, 56), (54, 70), (68, 80), (72, 99)],
]


def drawn(lines: list[list[tuple[int, int]]], width: int) -> NDArray[np.bool_]:
    """The cells that some lines cover."""
    image = Image.new("1", (COLUMNS, ROWS))
    for line in lines:
        ImageDraw.Draw(image).line(line, fill=1, width=width, joint="curve")
    return np.array(image, dtype=bool)


def noise(seed: int, patch: int) -> Raster:
    """Smooth values from about 0 to 1, in patches of about this many cells."""
    coarse = np.random.default_rng(seed).random((ROWS // patch, COLUMNS // patch), np.float32)
    fine = Image.fromarray(coarse).resize((COLUMNS, ROWS), Image.Resampling.BICUBIC)
    return np.array(fine, dtype=np.float64)


def arrival(speed: Raster) -> Raster:
    """The minute at which the fire reaches each cell, given its metres a minute downwind."""
    minutes = np.full(speed.shape, np.inf)
    queue = [(0.0, *IGNITION)]
    while queue and queue[0][0] <= RUN_MINUTES:
        now, row, column = heapq.heappop(queue)
        if minutes[row, column] <= now:
            continue
        minutes[row, column] = now
        for down, east in MOVES:
            if 0 <= row + down < ROWS and 0 <= column + east < COLUMNS:
                way = [(row + round(down * k / 3), column + round(east * k / 3)) for k in (1, 2, 3)]
                ellipse = 0.3 / (1 - 0.7 * math.cos(math.atan2(down, east) - WIND_HEADING))
                if rate := ellipse * min(speed[cell] for cell in way):
                    taken = CELL_METRES * math.hypot(down, east) / rate
                    heapq.heappush(queue, (now + taken, *way[-1]))
    return minutes


def write_asc(path: Path, values: Raster) -> None:
    """Writes an Esri raster, with no-data for infinity."""
    header = (
        f"ncols {COLUMNS}\nnrows {ROWS}\nxllcorner 512400\nyllcorner 4318200\n"
        f"cellsize {CELL_METRES}\nNODATA_value -9999"
    )
    values = np.where(np.isinf(values), -9999, values.round(1))
    np.savetxt(path, values, fmt="%g", header=header, comments="")


def main() -> None:
    """Writes the map, the costs and the arrival times beside this file."""
    rows, columns = np.indices((ROWS, COLUMNS))
    lake = np.hypot((rows - 62) / 11, (columns - 88) / 17) + 0.6 * noise(1, 8) < 1.2
    road = drawn(ROADS, 3)
    water = (lake | drawn([RIVER, [(100, 63), (117, 68)]], 3)) & ~road
    cover = 0.65 * noise(2, 14) + 0.35 * noise(3, 5)
    forest = cover > 0.52

    folder = Path(__file__).parent
    colours = np.where(forest[..., None], (140, 184, 128), (226, 232, 190)).astype(np.uint8)
    colours[road], colours[water] = (255, 255, 255), (36, 84, 150)
    Image.fromarray(colours).save(folder / "wildfire.png", optimize=True)
    write_asc(folder / "wildfire-costs.asc", np.select([road, forest], [1.0, 3.0], 1.5))
    speed = np.select([water, road], [0.0, 15.0], 75 - 70 * cover)
    write_asc(folder / "wildfire-arrival.asc", arrival(speed))


if __name__ == "__main__":
    main()
