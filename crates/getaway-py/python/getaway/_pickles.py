"""Pickles that every later release can open.

A pickle names `restore`, so that function never moves. Its state is Python's own types alone, and
so does not depend on NumPy's version or the machine's byte order. To change a state, raise
`_VERSION` and keep reading the older ones.
"""

import copyreg
import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from getaway._explanation import Explanation
from getaway._native import Grid, Problem, Route

_VERSION = 1

_Stored = tuple[str, tuple[int, ...], bytes]


def register() -> None:
    """Teach `pickle` and `copy` getaway's classes."""
    for kind in (Grid, Problem, Route, Explanation):
        copyreg.pickle(kind, _reduce)


def restore(version: int, kind: str, state: tuple[Any, ...]) -> object:
    """Make the object that `_reduce` took apart."""
    if version != _VERSION:
        raise ValueError(f"this pickle is of version {version}, and needs a newer getaway")
    if kind == "Grid":
        shape, bits, stairs = state
        mask = np.unpackbits(_load(bits), count=math.prod(shape)).reshape(shape)
        return Grid(mask, stairs=None if stairs is None else _load(stairs))
    if kind == "Problem":
        grid, options, arrays, format_name, exits_are_border = state
        scene = options | {key: _load(array) for key, array in arrays.items()}
        return Problem._restore(grid, scene, format_name, exits_are_border)
    if kind == "Route":
        time, cells, directions = state
        return Route._restore(time, _load(cells).astype(np.int64), directions)
    return Explanation(*state)


def _reduce(item: object) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    return restore, (_VERSION, type(item).__name__, _state(item))


def _state(item: object) -> tuple[Any, ...]:
    if isinstance(item, Grid):
        stairs = item.stairs
        bits = np.packbits(item.mask())
        return item.shape, _store(bits), None if stairs is None else _store(stairs)
    if isinstance(item, Problem):
        scene = item._scene()
        arrays = {key: _store(it) for key, it in scene.items() if isinstance(it, np.ndarray)}
        options = {key: value for key, value in scene.items() if key not in arrays}
        return item.grid, options, arrays, item.format, item._exits_are_border
    if isinstance(item, Route):
        return item.time, _store(item.cells), item.directions()
    assert isinstance(item, Explanation)
    return item.deadline, item.reason


def _store(array: NDArray[Any]) -> _Stored:
    return array.dtype.str, array.shape, array.tobytes()


def _load(stored: _Stored) -> NDArray[Any]:
    dtype, shape, data = stored
    return np.frombuffer(data, dtype).reshape(shape)
