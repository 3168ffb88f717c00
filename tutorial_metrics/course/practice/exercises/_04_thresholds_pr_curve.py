"""Graders for lesson 04."""

import numpy as np

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._draw import labels_and_scores, labels_scores_and_threshold
from .._exercise import Arguments, Exercise


def _pr_point(y: Array, flagged: Array) -> tuple[float, float]:
    return y[flagged].sum() / flagged.sum(), flagged[y == 1].mean()


def _ap_row_by_row(y: Array, order: Array) -> float:
    ranked = y[order]
    return float((ranked.cumsum() / np.arange(1, len(y) + 1))[ranked == 1].mean())


def _precision_at_distinct_positives(y: Array, s: Array) -> Array:
    return np.array([y[s >= t].mean() for t in np.unique(s[y == 1])])


def _curve(y: Array, s: Array) -> tuple[Array, Array, Array]:
    """(precision, recall, thresholds), from the highest threshold to the lowest."""
    thresholds, counts = tm.counts_at_thresholds(y, s)
    return np.asarray(counts.precision()), np.asarray(counts.recall()), thresholds


def _scores_and_target(rng: np.random.Generator, n: int) -> Arguments | None:
    case = labels_and_scores(rng, n)
    return case and {**case, "min_precision": float(rng.choice([0.25, 0.5, 0.5, 0.75]))}  # exact as floats


def _threshold_for(y: Array, s: Array, target: float) -> float:
    precision, recall, thresholds = _curve(y, s)
    allowed = precision >= target
    return float(thresholds[allowed][recall[allowed].argmax()]) if allowed.any() else np.inf


def _lowest_allowed(y: Array, s: Array, target: float) -> float:
    precision, _, thresholds = _curve(y, s)
    return float(thresholds[precision >= target].min(initial=np.inf))


def _highest_allowed(y: Array, s: Array, target: float) -> float:
    precision, _, thresholds = _curve(y, s)
    return float(next(iter(thresholds[precision >= target]), np.inf))


def _stopping_at_first_dip(y: Array, s: Array, target: float) -> float:
    precision, recall, thresholds = _curve(y, s)
    allowed = np.logical_and.accumulate(precision >= target)
    return float(thresholds[recall[allowed].argmax()]) if allowed.any() else np.inf


EXERCISES = [
    Exercise(
        "pr-point",
        inputs=labels_scores_and_threshold,
        answer=lambda y, s, t: _pr_point(y, s >= t),
        mistakes={
            Text("A score equal to the threshold is flagged too: use >=."): lambda y, s, t: _pr_point(y, s > t),
            Text("The two are swapped. Precision comes first, and divides by the flagged samples."): lambda y, s, t: (
                _pr_point(y, s >= t)[::-1]
            ),
            Text("You flag the low scores. A higher score means more likely positive."): lambda y, s, t: _pr_point(
                y, s <= t
            ),
        },
    ),
    Exercise(
        "average-precision-by-positives",
        inputs=labels_and_scores,
        answer=tm.average_precision_score,
        mistakes={
            Text("You take tied samples one row at a time. A threshold flags them together."): lambda y, s: (
                _ap_row_by_row(y, np.argsort(-s, kind="stable"))
            ),
            Text("Sorting splits tied samples. Count every score that is at least as high."): lambda y, s: (
                _ap_row_by_row(y, np.argsort(s)[::-1])
            ),
            Text("Average over the positives, not over all thresholds."): lambda y, s: _curve(y, s)[0].mean(),
            Text("Your result depends on how the sort orders tied scores. Flag them together."): lambda y, s: (
                _ap_row_by_row(y, np.argsort(-s))
            ),
            Text("Sorting (score, label) pairs puts the positives first in a tie. Flag tied samples together."): (
                lambda y, s: _ap_row_by_row(y, np.lexsort((y, s))[::-1])
            ),
            Text("Your sort puts the negatives first in a tie. Flag tied samples together."): lambda y, s: (
                _ap_row_by_row(y, np.lexsort((y, -s)))
            ),
            Text("You average over distinct scores. Positives that share a score each count once."): lambda y, s: (
                _precision_at_distinct_positives(y, s).mean()
            ),
            Text("You add one precision for each distinct score. Add one for each positive, even in a tie."): (
                lambda y, s: _precision_at_distinct_positives(y, s).sum() / y.sum()
            ),
            Text("That is the area by trapezoids. AP adds up rectangles."): lambda y, s: tm.auc(
                *tm.precision_recall_curve(y, s)[1::-1]
            ),
        },
    ),
    Exercise(
        "threshold-for-precision",
        inputs=_scores_and_target,
        answer=_threshold_for,
        mistakes={
            Text("Precision can dip below the target and recover. Try every threshold."): _stopping_at_first_dip,
            Text("Of thresholds with equal recall, take the highest. A lower one only adds false alarms."): (
                _lowest_allowed
            ),
            Text(
                "That is the highest threshold that qualifies. A lower one may find more positives."
            ): _highest_allowed,
            Text("A precision equal to the target is allowed: use >=."): lambda y, s, target: _threshold_for(
                y, s, target + 1e-9
            ),
        },
    ),
]
