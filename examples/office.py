"""Draws office.png, an invented office floor of 48 by 26 m at 10 cm a pixel. Needs Pillow."""

from pathlib import Path

from PIL import Image, ImageDraw

Box = tuple[int, int, int, int]  # left, top, right, bottom

WALL, FURNITURE, FLOOR = "#20242a", "#6b7480", "#ffffff"
# Light colours are open, so labels and door swings block nothing.
LABEL, SWING = "#8fa3b8", "#c5ced8"

ROOMS: list[tuple[str, Box]] = [
    *((f"Office {n + 1}", (6 + 48 * n, 6, 54 + 48 * n, 66)) for n in range(5)),
    ("Board room", (246, 6, 366, 66)),
    ("Kitchen", (366, 6, 474, 66)),
    ("Servers", (36, 90, 96, 150)),
    ("Archive", (96, 90, 166, 150)),
    ("WC", (166, 90, 216, 150)),
    ("Meeting", (246, 90, 336, 150)),
    ("Print", (336, 90, 386, 150)),
    ("Store", (386, 90, 444, 150)),
    ("Studio", (6, 174, 186, 254)),
    ("Reception", (186, 174, 286, 254)),
    ("Sales", (286, 174, 474, 254)),
]
# Each door is in a wall that runs east to west: its west post and its wall's row.
DOORS = [
    *((38 + 48 * n, 66) for n in range(5)),
    *((x, 66) for x in (252, 350, 374, 456)),
    *((x, 90) for x in (80, 102, 200, 252, 342)),
    *((x, 150) for x in (150, 320, 428)),
    *((x, 174) for x in (14, 168, 221, 231, 294, 456)),
]
# The fire door in the west wall, and the main entrance.
EXITS: list[Box] = [(0, 72, 8, 84), (226, 252, 246, 260)]
FURNISHINGS: list[Box] = [
    *((14 + 48 * n, 16, 36 + 48 * n, 24) for n in range(5)),
    *((x, y, x + 15, y + 21) for x in range(32, 160, 36) for y in (200, 221)),
    *((x, y, x + 15, y + 21) for x in range(318, 446, 36) for y in (200, 221)),
    *((x, 116, x + 5, 140) for x in (44, 60, 76, 106, 120, 134)),
    *((x, 132, x, 150) for x in (178, 190, 203)),
    (272, 20, 340, 36),
    (368, 8, 472, 14),
    (392, 28, 408, 38),
    (432, 28, 448, 38),
    (266, 118, 314, 132),
    (374, 118, 384, 142),
    (388, 92, 442, 98),
    (196, 214, 218, 221),
    (212, 221, 218, 236),
]


def main() -> None:
    """Writes the plan beside this file."""
    plan = Image.new("RGB", (481, 261), FLOOR)
    draw = ImageDraw.Draw(plan)
    for name, (left, top, right, bottom) in ROOMS:
        draw.rectangle((left - 1, top - 1, right, bottom), outline=WALL, width=2)
        row = 46 if top == 6 else top + 18
        draw.text(((left + right) // 2, row), name, fill=LABEL, anchor="mm")
    draw.rectangle((0, 0, 480, 260), outline=WALL, width=7)
    for box in FURNISHINGS:
        draw.rectangle(box, fill=FURNITURE)
    for x, y in DOORS:
        draw.rectangle((x, y - 1, x + 9, y), fill=FLOOR)
        start = 270 if y in {66, 150} else 0
        draw.pieslice((x - 9, y - 9, x + 9, y + 9), start, start + 90, outline=SWING)
    for box in EXITS:
        draw.rectangle(box, fill=FLOOR)
    plan.save(Path(__file__).with_name("office.png"), optimize=True)


if __name__ == "__main__":
    main()
