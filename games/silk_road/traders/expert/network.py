"""The trained network, in whole numbers, so that every machine gets the same answer."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.silk_road.traders.expert.features import ON, POSITION_SIZE, STEP_SIZE, describe
from games.silk_road.traders.expert.knowledge import Knowledge
from games.silk_road.traders.steps import Step

Numbers = NDArray[np.int64]
WEIGHTS = files(__package__) / "weights.npz"
ONE = 4096  # in a weight, and between layers
POINTS = 10  # in one unit of the first value


class Opinion(NamedTuple):
    best: Step
    lead: float  # the points by which the mover can expect to beat the rivals' mean


@cache
def _layers() -> dict[str, Numbers]:
    """A layer's matrix has its biases in the last row."""
    with WEIGHTS.open("rb") as file:
        # Integer products don't go through BLAS, and run fastest along columns.
        return {name: np.asfortranarray(x, np.int64) for name, x in np.load(file).items()}


def _layer(name: str, inputs: Numbers) -> Numbers:
    layer = _layers()[name]
    return inputs @ layer[:-1] // ONE + layer[-1:].ravel()


def forward(position: Numbers, rows: Numbers) -> tuple[Numbers, Numbers]:
    """A rating for each step, and the position's values."""
    hidden = np.maximum(0, _layer("position", position * (ONE // ON)))
    summary = np.maximum(0, _layer("summary", hidden))
    joined = np.maximum(0, _layer("step", rows * (ONE // ON)) + _layer("context", summary))
    judged = np.maximum(0, _layer("judgement", joined))
    return _layer("rating", judged)[:, 0], _layer("value", summary)


def opinion(position: Knowledge, steps: Sequence[Step]) -> Opinion:
    """A tie goes to the earlier step."""
    row, rows = np.zeros(POSITION_SIZE, np.int64), np.zeros((len(steps), STEP_SIZE), np.int64)
    describe(position, list(steps), row, rows)
    ratings, values = forward(row, rows)
    return Opinion(steps[int(ratings.argmax())], int(values[0]) * POINTS / ONE)
