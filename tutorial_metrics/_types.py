"""Names for the types that the metrics take and return."""

from typing import Any, Literal, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, Any]
ArrayLike: TypeAlias = Any  # a list, tuple, array, Series or DataFrame
Weights: TypeAlias = Any  # None, or one weight per sample
Label: TypeAlias = Any  # a whole number, a bool or a string
Count: TypeAlias = Any  # one number, or an array with one per class or per threshold
Score: TypeAlias = Any  # a float, or an array with one per class, threshold or output
Seed: TypeAlias = "int | np.random.Generator | np.random.RandomState | None"

Average: TypeAlias = Literal["binary", "micro", "macro", "weighted", "samples"] | None
ZeroDivision: TypeAlias = Literal["warn"] | float
