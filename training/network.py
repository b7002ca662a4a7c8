"""The expert's network in floating point, with its gradients and its optimiser."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from games.silk_road.traders.expert.features import ON, POSITION_SIZE, STEP_SIZE

Array = NDArray[Any]
SHAPES = {
    "position": (POSITION_SIZE, 192),
    "summary": (192, 128),
    "value": (128, 2),
    "context": (128, 96),
    "step": (STEP_SIZE, 96),
    "judgement": (96, 32),
    "rating": (32, 1),
}
OUTPUTS = ("value", "rating")


def starts(counts: Array) -> Array:
    return np.cumsum(counts) - counts


def softmax(ratings: Array, counts: Array) -> Array:
    """Over each decision's steps."""
    first = starts(counts)
    odds: Array = np.exp(
        np.maximum(-30, ratings - np.maximum.reduceat(ratings, first).repeat(counts))
    )
    return odds / np.add.reduceat(odds, first).repeat(counts)


class Network:
    """A layer's matrix has its biases in the last row."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.layers: dict[str, Array] = {}
        for name, (inputs, outputs) in SHAPES.items():
            spread = (0.05 if name in OUTPUTS else 1) / inputs**0.5
            self.layers[name] = rng.normal(0, spread, (inputs + 1, outputs)).astype(np.float32)
            self.layers[name][-1] = 0
        self._inputs: dict[str, Array] = {}
        self._momentum = {name: np.zeros_like(layer) for name, layer in self.layers.items()}

    def _layer(self, name: str, inputs: Array) -> Array:
        self._inputs[name] = inputs
        outputs: Array = inputs @ self.layers[name][:-1]
        outputs += self.layers[name][-1]
        return outputs

    def forward(self, positions: Array, rows: Array, counts: Array) -> tuple[Array, Array]:
        """A rating for each step, and the two values of each position."""
        scale = np.float32(1 / ON)
        hidden = _relu(self._layer("position", positions * scale))
        summary = _relu(self._layer("summary", hidden))
        joined = self._layer("step", rows * scale)
        joined += self._layer("context", summary).repeat(counts, axis=0)
        judged = _relu(self._layer("judgement", _relu(joined)))
        return self._layer("rating", judged)[:, 0], self._layer("value", summary)

    def learn(self, ratings: Array, values: Array, counts: Array, rate: float) -> None:
        """Take one step down the given gradients of the last `forward`'s results."""

        def back(name: str, gradient: Array, further: bool = True) -> Array:
            inputs, layer = self._inputs[name], self.layers[name]
            earlier: Array = gradient
            if further:
                earlier = gradient @ layer[:-1].T
                earlier *= inputs > 0
            biases = np.ones(len(gradient), np.float32) @ gradient
            self._update(name, np.vstack([inputs.T @ gradient, biases]), rate)
            return earlier

        joined = back("judgement", back("rating", ratings[:, None]))
        back("step", joined, further=False)
        summary = back("context", _sums(joined, counts)) + back("value", values)
        back("position", back("summary", summary), further=False)

    def _update(self, name: str, gradient: Array, rate: float) -> None:
        """Muon: the momentum, with its singular values brought near 1."""
        momentum = self._momentum[name]
        momentum *= 0.9
        momentum += gradient
        x = gradient + 0.9 * momentum
        x /= np.linalg.norm(x) + 1e-12
        for _ in range(4):
            square = x.T @ x
            x = 3.4445 * x + x @ (2.0315 * square @ square - 4.775 * square)
        self.layers[name] *= 1 - rate * 0.01
        self.layers[name] -= rate * (0.5 if name in OUTPUTS else 1) * x


def _relu(x: Array) -> Array:
    return np.maximum(x, 0, out=x)


@njit
def _sums(rows: Array, counts: Array) -> Array:
    """Of each decision's rows. NumPy's `reduceat` is slow along this axis."""
    sums, row = np.zeros((len(counts), rows.shape[1]), np.float32), 0
    for n, count in enumerate(counts):
        for _ in range(count):
            for column in range(rows.shape[1]):
                sums[n, column] += rows[row, column]
            row += 1
    return sums
