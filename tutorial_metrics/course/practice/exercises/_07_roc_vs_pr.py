"""Graders for lesson 07."""

import numpy as np
from scipy.stats import rankdata

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._draw import labels_and_scores
from .._exercise import Arguments, Exercise

_SHARES = (0.01, 0.05, 0.1, 0.2, 0.25, 0.5)


def _thinned_counts(rng: np.random.Generator, n: int) -> Arguments:
    return {"tp": int(rng.integers(1, 5 * n)), "fp": int(rng.integers(5 * n)), "kept": float(rng.choice(_SHARES))}


def _target(rng: np.random.Generator, n: int) -> Arguments | None:
    precision, recall = (rng.integers(1, 10, size=2) / 10).tolist()
    case = {"precision": precision, "recall": recall, "prevalence": float(rng.choice(_SHARES))}
    return case if precision > case["prevalence"] else None  # or flagging everyone would do


def _weights(y: Array, prevalence: float) -> Array:
    return np.where(y == 1, prevalence / y.sum(), (1 - prevalence) / (1 - y).sum())


def _ap(y: Array, s: Array, prevalence: float) -> float:
    return tm.average_precision_score(y, s, sample_weight=_weights(y, prevalence))


def _trapezoids(y: Array, s: Array, prevalence: float) -> float:
    precision, recall, _ = tm.precision_recall_curve(y, s, sample_weight=_weights(y, prevalence))
    return tm.auc(recall, precision)


EXERCISES = [
    Exercise(
        "precision-before-undersampling",
        inputs=_thinned_counts,
        answer=lambda tp, fp, kept: tp / (tp + fp / kept),
        mistakes={
            Text("That is the precision on the thinned set. Put the missing negatives back."): lambda tp, fp, kept: (
                tp / (tp + fp)
            ),
            Text("The full set has more false alarms, not fewer: divide fp by kept."): lambda tp, fp, kept: (
                tp / (tp + fp * kept)
            ),
            Text("Only the false alarms grow. Every positive was kept."): lambda tp, fp, kept: kept * tp / (tp + fp),
        },
    ),
    Exercise(
        "fpr-for-target-precision",
        inputs=_target,
        answer=lambda p, r, pi: pi * r * (1 - p) / (p * (1 - pi)),
        mistakes={
            Text("1 − precision is a share of the flagged. FPR is a share of the negatives."): lambda p, r, pi: 1 - p,
            Text("These are false alarms as a share of everyone. Divide by the share of negatives."): lambda p, r, pi: (
                pi * r * (1 - p) / p
            ),
            Text("This holds only for classes of equal size. Use the prevalence."): lambda p, r, pi: r * (1 - p) / p,
            Text("You counted every flag as a false alarm. Take the hits out first."): lambda p, r, pi: (
                pi * r / (p * (1 - pi))
            ),
        },
    ),
    Exercise(
        "ap-at-another-prevalence",
        inputs=lambda rng, n: (
            (case := labels_and_scores(rng, n)) and {**case, "prevalence": float(rng.choice(_SHARES))}
        ),
        answer=_ap,
        mistakes={
            Text("This is the AP at the data's own prevalence. Use the one given."): lambda y, s, pi: (
                tm.average_precision_score(y, s)
            ),
            Text("Weight the rates TPR and FPR by the prevalence, not the counts TP and FP."): lambda y, s, pi: (
                tm.average_precision_score(y, s, sample_weight=np.where(y == 1, pi, 1 - pi))
            ),
            Text("AP is a sum of steps, not of trapezoids."): _trapezoids,
            Text("No threshold can split tied scores. Flag them together."): lambda y, s, pi: _ap(
                y, -rankdata(-s, method="ordinal"), pi
            ),
        },
    ),
]
