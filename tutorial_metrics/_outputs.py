"""The `multioutput` option of the regression metrics, and their guard against overflow."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import numpy as np

from ._inputs.arrays import as_array
from ._inputs.options import check_choice
from ._inputs.values import as_weights
from ._types import Array, ArrayLike, Score

_P = ParamSpec("_P")


def over_outputs(scores: Array, multioutput: ArrayLike, variances: Array | None = None) -> Score:
    """One score per output, as it is or averaged. Only R² has `variances`."""
    if isinstance(multioutput, str):
        extra = () if variances is None else ("variance_weighted",)
        check_choice("multioutput", multioutput, "uniform_average", "raw_values", *extra)
        if multioutput == "raw_values":
            return scores
        weights = variances if multioutput in extra and np.any(variances) else None
    else:
        weights = as_weights(as_array(multioutput, "multioutput"), "multioutput")
        if weights is None or len(weights) != len(scores):
            raise ValueError(f"multioutput must have one weight for each of the {len(scores)} outputs.")
    return float(np.average(scores, weights=weights))


def refusing_overflow(metric: Callable[_P, Score]) -> Callable[_P, Score]:
    @wraps(metric)
    def guarded(*args: _P.args, **kwargs: _P.kwargs) -> Score:
        try:
            with np.errstate(over="raise"):
                return metric(*args, **kwargs)
        except FloatingPointError:
            raise ValueError(
                "The errors of y_pred are too large and overflow float64. Rescale it and y_true."
            ) from None

    return guarded
