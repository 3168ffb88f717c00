"""Graders for lesson 15."""

import numpy as np
from scipy.optimize import isotonic_regression

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._draw import labels_and_scores
from .._exercise import Arguments, Exercise


def _forecast(rng: np.random.Generator, n: int) -> Arguments | None:
    case = labels_and_scores(rng, n)
    return case and {"y_true": case["y_true"], "y_prob": case["y_score"]}


def _skill(y: Array, p: Array, reference: float) -> float:
    return 1 - tm.brier_score_loss(y, p) / tm.brier_score_loss(y, np.full(len(y), reference))


def _scores_and_costs(rng: np.random.Generator, n: int) -> Arguments | None:
    case = labels_and_scores(rng, n)
    return case and {**case, "cost_fp": int(rng.integers(1, 6)), "cost_fn": int(rng.integers(1, 6))}


def _costs(y: Array, s: Array, cost_fp: int, cost_fn: int) -> Array:
    """The total cost of flagging nobody, and then of each distinct score as the threshold."""
    _, counts = tm.counts_at_thresholds(y, s)
    return np.append(cost_fn * y.sum(), cost_fp * counts.fp + cost_fn * counts.fn)


def _cost_by_formula(y: Array, s: Array, cost_fp: int, cost_fn: int) -> int:
    counts = tm.confusion_counts(y, s >= cost_fp / (cost_fp + cost_fn))
    return int(cost_fp * counts.fp + cost_fn * counts.fn)


def _cost_splitting_ties(y: Array, s: Array, cost_fp: int, cost_fn: int) -> int:
    ranked = y[np.argsort(-s, kind="stable")]
    return min(int(cost_fp * (1 - ranked[:k]).sum() + cost_fn * ranked[k:].sum()) for k in range(len(y) + 1))


def _pool_once(y: Array) -> Array:
    fitted = y.astype(float)
    for i in range(1, len(y)):
        if fitted[i - 1] > fitted[i]:
            fitted[i - 1 : i + 1] = fitted[i - 1 : i + 1].mean()
    return fitted


def _pool_without_weights(y: Array) -> Array:
    means: list[float] = []
    sizes: list[int] = []
    for label in y:
        mean, size = float(label), 1
        while means and means[-1] > mean:
            mean, size = (means.pop() + mean) / 2, sizes.pop() + size
        means.append(mean)
        sizes.append(size)
    return np.repeat(means, sizes)


EXERCISES = [
    Exercise(
        "brier-skill-score",
        inputs=_forecast,
        answer=lambda y, p: _skill(y, p, y.mean()),
        mistakes={
            Text("The baseline predicts the prevalence, not 0.5."): lambda y, p: _skill(y, p, 0.5),
            Text("The prevalence is the mean of the labels, not of the probabilities."): lambda y, p: _skill(
                y, p, p.mean()
            ),
            Text("That is the ratio of the two Brier scores. Take it away from 1."): lambda y, p: (
                1 - _skill(y, p, y.mean())
            ),
            Text("Divide by the Brier score of predicting the prevalence, not by the prevalence itself."): (
                lambda y, p: 1 - tm.brier_score_loss(y, p) / y.mean()
            ),
        },
    ),
    Exercise(
        "lowest-total-cost",
        inputs=_scores_and_costs,
        answer=lambda y, s, cost_fp, cost_fn: _costs(y, s, cost_fp, cost_fn).min(),
        mistakes={
            Text("Flagging nobody is a choice too, and may be the cheapest."): lambda y, s, cost_fp, cost_fn: _costs(
                y, s, cost_fp, cost_fn
            )[1:].min(),
            Text("Flagging everybody is a choice too. A score equal to the threshold is flagged."): (
                lambda y, s, cost_fp, cost_fn: _costs(y, s, cost_fp, cost_fn)[:-1].min()
            ),
            Text("The costs are swapped. A false alarm is a flagged sample whose label is 0."): (
                lambda y, s, cost_fp, cost_fn: _costs(y, s, cost_fn, cost_fp).min()
            ),
            Text("The formula needs calibrated probabilities. With these scores, try every threshold."): (
                _cost_by_formula
            ),
            Text("That is the cost per sample. Return the total."): lambda y, s, cost_fp, cost_fn: (
                _costs(y, s, cost_fp, cost_fn).min() / len(y)
            ),
            Text("No threshold can separate samples with the same score. Flag all of them or none."): (
                _cost_splitting_ties
            ),
        },
    ),
    Exercise(
        "pool-adjacent-violators",
        inputs=lambda rng, n: {"y_sorted": rng.integers(2, size=n)},
        answer=lambda y: isotonic_regression(y).x,
        mistakes={
            Text("A merged block can fall below the block before it. Keep merging backwards."): _pool_once,
            Text("A block's value is the mean of all its labels, so a larger block weighs more."): (
                _pool_without_weights
            ),
            Text("Do not raise a label to the one before it. Give both their mean."): np.maximum.accumulate,
            Text("An array of integers cuts each mean down to a whole number. Convert it to floats first."): (
                lambda y: isotonic_regression(y).x.astype(int)
            ),
        },
    ),
]
