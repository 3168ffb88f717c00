"""Graders for lesson 06."""

import numpy as np
from scipy.stats import rankdata

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._draw import labels_and_scores, labels_scores_and_threshold
from .._exercise import Exercise


def _roc_point(y: Array, flagged: Array) -> tuple[float, float]:
    return flagged[y == 0].mean(), flagged[y == 1].mean()


def _auc(y: Array, s: Array, tie: float) -> float:
    gaps = s[y == 1][:, None] - s[y == 0]
    return float(np.mean((gaps > 0) + tie * (gaps == 0)))


def _best_tpr(y: Array, s: Array, max_fpr: float) -> float:
    fpr, tpr, _ = tm.roc_curve(y, s, drop_intermediate=False)
    return float(tpr[fpr <= max_fpr].max())


def _best_tpr_below(y: Array, s: Array, max_fpr: float) -> float:
    return _best_tpr(y, s, max_fpr - 1e-9) if max_fpr else 0.0


def _best_tpr_last_row_first(y: Array, s: Array, max_fpr: float) -> float:
    return _best_tpr(y, rankdata(s, method="ordinal"), max_fpr)


def _best_tpr_first_row_first(y: Array, s: Array, max_fpr: float) -> float:
    return _best_tpr_last_row_first(y[::-1], s[::-1], max_fpr)


EXERCISES = [
    Exercise(
        "roc-point",
        inputs=labels_scores_and_threshold,
        answer=lambda y, s, t: _roc_point(y, s >= t),
        mistakes={
            Text("A score equal to the threshold is flagged too: use >=."): lambda y, s, t: _roc_point(y, s > t),
            Text("The two rates are swapped. FPR comes first."): lambda y, s, t: _roc_point(y, s >= t)[::-1],
            Text("Divide each count by the size of its own class, not by all samples."): lambda y, s, t: (
                np.mean((s >= t) & (y == 0)),
                np.mean((s >= t) & (y == 1)),
            ),
            Text("FPR divides by the real negatives, not by the flagged samples."): lambda y, s, t: (
                np.mean(y[s >= t] == 0),
                np.mean(s[y == 1] >= t),
            ),
        },
    ),
    Exercise(
        "auc-by-pairs",
        inputs=labels_and_scores,
        answer=tm.roc_auc_score,
        mistakes={
            Text("Tied scores count half. You count a tie as a loss."): lambda y, s: _auc(y, s, tie=0),
            Text("Tied scores count half. You count a tie as a win."): lambda y, s: _auc(y, s, tie=1),
            Text("This is 1 − AUC. Count the pairs in which the positive is higher."): lambda y, s: _auc(y, -s, 0.5),
            Text("Divide by the number of (positive, negative) pairs, not of all pairs."): lambda y, s: (
                _auc(y, s, 0.5) * y.sum() * (1 - y).sum() / (len(y) * (len(y) - 1) / 2)
            ),
        },
    ),
    Exercise(
        "best-tpr-within-fpr",
        inputs=lambda rng, n: (case := labels_and_scores(rng, n)) and {**case, "max_fpr": int(rng.integers(4)) / 4},
        answer=_best_tpr,
        mistakes={
            Text("An FPR equal to the limit is allowed: use <=."): _best_tpr_below,
            Text("No threshold can split tied scores. Flag them together."): _best_tpr_last_row_first,
            Text("One step per row splits tied scores. Take one step per distinct score."): _best_tpr_first_row_first,
            Text("You read between two points of the curve. Use a real threshold."): lambda y, s, limit: np.interp(
                limit, *tm.roc_curve(y, s)[:2]
            ),
        },
    ),
]
