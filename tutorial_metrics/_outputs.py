"""The `multioutput` option of the regression metrics."""

import numpy as np

from ._inputs.arrays import as_array
from ._inputs.options import check_choice
from ._inputs.values import as_weights
from ._types import Array, ArrayLike, Score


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
