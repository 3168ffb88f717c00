"""What an exercise is, and where they are all kept."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from .._text import Text
from . import exercises

Arguments = dict[str, Any]
Function = Callable[..., Any]

_SIZES = (1, 2, 3, 4, 5, 6, 8, 12, 20, 40)
_DRAWS_PER_SIZE = 20


@dataclass(frozen=True)
class Exercise:
    """A task that is marked by running the learner's function beside the right one."""

    id: str  # stored in learners' workbooks: never rename or reuse one
    inputs: Callable[[np.random.Generator, int], Arguments | None]  # a case of a given size, or None to skip it
    answer: Function
    mistakes: Mapping[Text, Function]  # what to tell a learner whose function behaves like this one
    objection: Callable[..., Text | None] | None = None  # (result, *arguments), where many results are right

    def cases(self) -> Iterator[Arguments]:
        """The same cases every time, from the smallest to the largest."""
        rng = np.random.default_rng(0)
        drawn = (self.inputs(rng, size) for size in _SIZES for _ in range(_DRAWS_PER_SIZE))
        return (case for case in drawn if case is not None)


@cache
def all_exercises() -> dict[str, Exercise]:
    modules = (
        importlib.import_module(f"{exercises.__name__}.{m.name}") for m in pkgutil.iter_modules(exercises.__path__)
    )
    return {exercise.id: exercise for module in modules for exercise in module.EXERCISES}
