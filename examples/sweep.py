"""Tries a fire in every open cell of a building, on a local Dask cluster."""

import numpy as np
from dask.distributed import Client

import getaway


def deadline(fire: list[int], building: getaway.Problem) -> float:
    return building.replace(fires=fire).explain().deadline


if __name__ == "__main__":
    [building] = getaway.read("examples/plan.txt")
    cells = np.argwhere(building.grid.mask()).tolist()
    with Client(n_workers=2, dashboard_address=None) as client:
        shared = client.scatter(building, broadcast=True)
        deadlines = client.gather(client.map(deadline, cells, building=shared))
    print(f"{deadlines.count(0)} of {len(cells)} ignition points trap the walker")
