"""Fields on seeded random grids, against an independent library."""

import numpy as np
import pytest
from skimage.graph import MCP, MCP_Geometric

from getaway import Problem

SHAPES = [(1, 70), (9, 7), (33, 65), (100, 130), (2, 5, 9), (5, 17, 33), (20, 20, 20)]
pytestmark = [pytest.mark.parametrize("shape", SHAPES), pytest.mark.parametrize("seed", range(5))]


def scatter(shape, seed):
    """Return a generator, a mask, and three open cells each for exits, fires and starts."""
    rng = np.random.default_rng([seed, *shape])
    mask = rng.random(shape) > rng.uniform(0, 0.4)
    return rng, mask, *rng.permutation(np.argwhere(mask))[:9].reshape(3, 3, -1)


def flood(mask, sources, costs=1.0):
    """Return MCP's totals, which count the cells at both ends."""
    return MCP(np.where(mask, costs, np.inf), fully_connected=False).find_costs(sources)[0]


def test_distance_agrees(shape, seed):
    _, mask, exits, _, _ = scatter(shape, seed)
    np.testing.assert_array_equal(Problem(mask, exits=exits).distance(), flood(mask, exits) - 1)


def test_distance_with_costs_agrees(shape, seed):
    rng, mask, exits, _, _ = scatter(shape, seed)
    costs = rng.uniform(0.5, 20, shape)
    found = Problem(mask, exits=exits, costs=costs).distance()
    np.testing.assert_allclose(found, flood(mask, exits, costs) - costs, rtol=1e-4)


def test_distance_with_diagonals_agrees_where_no_corner_can_be_cut(shape, seed):
    _, _, exits, _, _ = scatter(shape, seed)
    found = Problem(np.ones(shape), exits=exits, diagonals=True).distance()
    np.testing.assert_allclose(found, MCP_Geometric(np.ones(shape)).find_costs(exits)[0], rtol=1e-4)


def test_hazard_agrees(shape, seed):
    _, mask, exits, fires, _ = scatter(shape, seed)
    found = Problem(mask, exits=exits, fires=fires, fire_pace=3).hazard()
    mask[tuple(exits.T)] = False
    np.testing.assert_array_equal(found, 3 * (flood(mask, fires) - 1))


def test_deadline_is_the_fixed_point_of_its_rule(shape, seed):
    _, mask, exits, fires, _ = scatter(shape, seed)
    problem = Problem(mask, exits=exits, fires=fires, fire_pace=2, exit_rule="burns")
    hazard = np.where(mask, 2 * (flood(mask, fires) - 1), 0)
    deadline, before = np.zeros(shape), None
    deadline[tuple(exits.T)] = hazard[tuple(exits.T)]
    inside = (slice(1, -1),) * len(shape)
    while not np.array_equal(deadline, before):
        before, padded = deadline, np.pad(deadline, 1)
        beside = [np.roll(padded, by, axis)[inside] for axis in range(len(shape)) for by in (1, -1)]
        deadline = np.maximum(deadline, np.minimum(hazard, np.max(beside, axis=0) - 1))
    np.testing.assert_array_equal(problem.deadline(), deadline)


def test_a_route_is_as_long_as_the_distance(shape, seed):
    _, mask, exits, _, starts = scatter(shape, seed)
    route = Problem(mask, starts=starts, exits=exits).route()
    assert (route.time if route else np.inf) == flood(mask, exits)[tuple(starts.T)].min() - 1
    if route:
        assert len(route.cells) == route.time + 1
        assert mask[tuple(route.cells.T)].all()
        assert (abs(np.diff(route.cells, axis=0)).sum(axis=1) == 1).all()
        assert route.cells[0].tolist() in starts.tolist()
        assert route.cells[-1].tolist() in exits.tolist()
