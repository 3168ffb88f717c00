"""The `average` option: which counts a rate is taken from, and how many rates become one."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ._counting import binary_cells, class_cells, sample_cells
from ._inputs.encoding import as_label_list
from ._inputs.labels import LabelPair, as_label_pair, check_binary, positive_class
from ._inputs.options import check_choice
from ._types import Array, ArrayLike, Average, Label, Score, Weights
from ._undefined import warn
from .confusion import ConfusionCounts

Tally = tuple[ConfusionCounts, Callable[[Score], Score]]


def tally(
    y_true: ArrayLike, y_pred: ArrayLike, labels: ArrayLike, pos_label: Label, average: Average, sample_weight: Weights
) -> Tally:
    """The counts that `average` asks for, and the function that combines their rates."""
    check_choice("average", average, "binary", "micro", "macro", "weighted", "samples", None)
    pair = as_label_pair(y_true, y_pred, sample_weight, multilabel=True)
    if average == "binary":
        way_out = "Choose average='macro', 'micro', 'weighted' or None."
        if pair.multilabel:
            raise ValueError(f"y_true is multilabel, but average is 'binary'. {way_out}")
        check_binary(pair.classes, way_out, "y_true and y_pred")
        positive = positive_class(pair.classes, pos_label)
        if labels is not None and positive not in as_label_list(labels, pair.classes):
            warn(f"labels is ignored when average is 'binary'. The score is that of pos_label={positive!r}.")
        return ConfusionCounts(*binary_cells(pair, positive)), float
    if pos_label not in (None, 1):
        warn(f"pos_label is ignored when average is {average!r}. To score one class, pass labels=[{pos_label!r}].")
    if average == "samples":
        return by_sample(pair, labels)
    return by_class(ConfusionCounts(*class_cells(pair, labels)), average)


def by_class(counts: ConfusionCounts, average: Average) -> Tally:
    if average == "micro":  # pool the counts, then take one rate
        return ConfusionCounts(counts.tp.sum(), counts.fp.sum(), counts.fn.sum(), counts.tn.sum()), float
    if average == "macro":  # one vote per class
        return counts, mean_of_defined
    if average == "weighted":  # one vote per true sample
        return counts, partial(mean_of_defined, weights=counts.tp + counts.fn)
    return counts, np.asarray


def by_sample(pair: LabelPair, labels: ArrayLike) -> Tally:
    counts = ConfusionCounts(*sample_cells(pair, labels, "average='samples'"))
    return counts, partial(mean_of_defined, weights=pair.weights)


def mean_of_defined(rates: Array, weights: Array | None = None) -> float:
    """The mean, leaving out the NaNs that zero_division=np.nan put there."""
    defined = ~np.isnan(rates)
    if not defined.any():
        return np.nan
    if weights is None or not weights[defined].any():
        return float(rates[defined].mean())
    return float(np.average(rates[defined], weights=weights[defined]))
