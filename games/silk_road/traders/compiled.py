"""The search's inner loop, compiled by Numba from the same functions that Python runs.

Each object that they read becomes a record with the same fields.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import sha256
from types import FunctionType
from typing import Any
from warnings import warn

import numpy as np
from numba import njit, typeof, types
from numba.extending import overload_method, register_jitable
from numpy.typing import NDArray

from games.silk_road.pack import MAX_CITIES
from games.silk_road.traders.playout import Draws
from games.silk_road.traders.position import NONE, Position
from games.silk_road.traders.steps import Step
from games.silk_road.traders.trials import Guesses, Policy, Trials, try_moves
from games.silk_road.traders.valuation import Road

# Nothing here allocates, and without reference counts it compiles and runs faster.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_LAYOUTS: dict[type, np.dtype[np.void]] = {}


def _records(thing: object) -> NDArray[np.void]:
    """An array of one record."""
    fields = vars(thing)
    if type(thing) not in _LAYOUTS:
        arrays = {name: np.asarray(value) for name, value in fields.items()}
        layout = [(name, array.dtype, array.shape) for name, array in arrays.items()]
        _LAYOUTS[type(thing)] = np.dtype(layout, align=True)
    return np.array([tuple(fields.values())], _LAYOUTS[type(thing)])


_valuation = lru_cache(maxsize=512)(_records)


def _valuations(road: Road, p: Position, horizon: int) -> NDArray[np.void]:
    """By city. Those that no playout reaches are left blank."""
    found, cities = np.zeros(MAX_CITIES, _valuation(road[p.city]).dtype), {p.city}
    for _ in range(horizon + 1):
        for city in cities:
            found[city] = _valuation(road[city])[0]
        cities = {there for city in cities for there in p.exits[city] if there != NONE}
    return found


def _with_callees(*functions: Any) -> list[FunctionType]:
    found = list(functions)
    for function in found:
        for value in _globals_of(function):
            if isinstance(value, FunctionType) and value not in found:
                found.append(value)
    return found


def _globals_of(function: FunctionType) -> list[object]:
    return [function.__globals__.get(name) for name in function.__code__.co_names]


def _fingerprint(functions: Sequence[FunctionType]) -> str:
    """Of their code as it was loaded, and of the constants that compiling builds into it."""
    parts: list[object] = [Step._fields]
    for function in functions:
        code = function.__code__
        parts += code.co_code, code.co_consts, code.co_names, function.__defaults__
        parts += (x for x in _globals_of(function) if isinstance(x, int | float | tuple))
    return sha256(repr(parts).encode()).hexdigest()


class Compiled:
    """`try_moves` with one policy. It is compiled, or read from disk, when it is first called."""

    def __init__(self, policy: Policy) -> None:
        functions = _with_callees(try_moves, policy, Draws.random)
        for function in functions:
            register_jitable(**_OPTIONS)(function)
        # So that `luck.random()` works on the record that stands for `Draws`.
        overload_method(types.Record, "random", jit_options=_OPTIONS)(  # type: ignore[call-arg]
            lambda self: Draws.random
        )
        fingerprint = _fingerprint(functions)

        def run(args: Any) -> None:
            # Numba notices edits to this file alone, but it also keys its cache by the closure.
            _ = fingerprint
            try_moves(policy, *args)

        self._source = run
        self._run: Callable[..., None] | None = None

    def _call(self, *args: Any) -> None:
        if self._run is None:
            signature = (typeof(args),)  # type: ignore[no-untyped-call]
            try:
                self._run = njit(signature, cache=True, **_OPTIONS)(self._source)
            except Exception as error:  # no folder to write in, a full disk or a damaged file
                warn(f"The hard trader's compiled code can't be kept: {error!r}", stacklevel=1)
                self._run = njit(signature, **_OPTIONS)(self._source)
        self._run(args)

    def bind(
        self, trials: Trials, start: Position, road: Road, luck: Draws, guesses: Guesses
    ) -> Callable[[Sequence[Step], list[float], float], None]:
        """`try_moves` for one search, which takes the moves, their totals and the work."""
        position, valuations = _records(start), _valuations(road, start, trials.horizon)
        fixed = _records(trials)[0], position[0], position.copy()[0], valuations, _records(luck)[0]
        cubes = np.array(guesses)

        def play_round(moves: Sequence[Step], totals: list[float], work: float) -> None:
            sums = np.array(totals)
            self._call(*fixed, cubes, np.array(moves), sums, work)
            totals[:] = sums.tolist()

        return play_round
