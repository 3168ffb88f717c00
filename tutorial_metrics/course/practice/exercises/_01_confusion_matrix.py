"""Graders for lesson 01."""

import numpy as np

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._exercise import Arguments, Exercise


def _named_labels(rng: np.random.Generator, n: int) -> Arguments:
    y_true, y_pred = rng.choice(["cat", "dog"], size=(2, n))
    return {"y_true": y_true, "y_pred": y_pred, "positive": str(rng.choice(["cat", "dog"]))}


def _cells(y: Array, p: Array, positive: str) -> Array:
    counts = tm.confusion_counts(y == positive, p == positive)
    return np.array([counts.tp, counts.fp, counts.fn, counts.tn])


def _totals(rng: np.random.Generator, n: int) -> Arguments:
    y_true, y_pred = rng.integers(2, size=(2, n))
    return {"n": n, "n_pos": int(y_true.sum()), "n_flagged": int(y_pred.sum()), "n_wrong": int((y_true ^ y_pred).sum())}


def _from_totals(n: int, n_pos: int, n_flagged: int, n_wrong: int) -> Array:
    return _around((n_pos + n_flagged - n_wrong) // 2, n, n_pos, n_flagged)


def _around(tp: int, n: int, n_pos: int, n_flagged: int) -> Array:
    return np.array([[n - n_pos - n_flagged + tp, n_flagged - tp], [n_pos - tp, tp]])


def _labels_in_any_order(rng: np.random.Generator, n: int) -> Arguments:
    labels = rng.permutation(4)[: 2 if n < 4 else 3]
    y_true, y_pred = rng.choice(labels, size=(2, n))
    return {"y_true": y_true, "y_pred": y_pred, "labels": labels.tolist()}


def _counts(y: Array, p: Array, labels: list[int]) -> Array:
    return tm.confusion_matrix(y, p, labels=labels)


def _shares(y: Array, p: Array, labels: list[int], axis: int = 1, keepdims: bool = True, least: int = 1) -> Array:
    counts = _counts(y, p, labels)
    return counts / np.maximum(counts.sum(axis=axis, keepdims=keepdims), least)


EXERCISES = [
    Exercise(
        "count-four-cells",
        inputs=_named_labels,
        answer=_cells,
        mistakes={
            Text("FP and FN are swapped. The second word is the prediction: an FP was predicted positive."): (
                lambda y, p, positive: _cells(p, y, positive)
            ),
            Text("That is the order of ravel(). Return (tp, fp, fn, tn)."): (
                lambda y, p, positive: _cells(y, p, positive)[[3, 1, 2, 0]]
            ),
            Text("Your counts are in the order TP, TN, FP, FN. Return (tp, fp, fn, tn)."): (
                lambda y, p, positive: _cells(y, p, positive)[[0, 3, 1, 2]]
            ),
            Text("Compare with the argument positive. Either class can be the positive one."): (
                lambda y, p, _: _cells(y, p, "dog")
            ),
            Text("The labels are words, so none of them equals 1 or 0. Compare with positive."): (
                lambda y, p, positive: (0, 0, 0, 0)
            ),
        },
    ),
    Exercise(
        "matrix-from-totals",
        inputs=_totals,
        answer=_from_totals,
        mistakes={
            Text("Your matrix is transposed. The second row must add up to n_pos."): (
                lambda n, n_pos, n_flagged, n_wrong: _from_totals(n, n_pos, n_flagged, n_wrong).T
            ),
            Text("The negative class comes first: TN is at the top left."): (
                lambda n, n_pos, n_flagged, n_wrong: _from_totals(n, n_pos, n_flagged, n_wrong)[::-1, ::-1]
            ),
            Text("n_pos + n_flagged counts each true positive twice. Halve what is left after the mistakes."): (
                lambda n, n_pos, n_flagged, n_wrong: _around(n_pos + n_flagged - n_wrong, n, n_pos, n_flagged)
            ),
        },
    ),
    Exercise(
        "row-shares-in-label-order",
        inputs=_labels_in_any_order,
        answer=_shares,
        mistakes={
            Text("Keep the classes in the order of labels. Do not sort them."): (
                lambda y, p, labels: _shares(y, p, sorted(labels))
            ),
            Text("Those are the counts. Divide each row by its own total."): _counts,
            Text("y_true and y_pred are swapped. The true class picks the row, and the prediction the column."): (
                lambda y, p, labels: _shares(p, y, labels)
            ),
            Text("You divide by column totals. A row is a true class, and each row must add up to 1."): (
                lambda y, p, labels: _shares(y, p, labels, axis=0)
            ),
            Text("Your row totals are spread across the columns. Sum with keepdims=True."): (
                lambda y, p, labels: _shares(y, p, labels, keepdims=False)
            ),
            Text("A class with no true samples gives 0/0. Leave its row at 0."): (
                lambda y, p, labels: _shares(y, p, labels, least=0)
            ),
        },
    ),
]
