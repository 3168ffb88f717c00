"""Graders for lesson 09."""

from collections.abc import Callable

import numpy as np

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._exercise import Arguments, Exercise


def _targets(rng: np.random.Generator, n: int) -> Arguments | None:
    """Targets that vary, and predictions that are not all right."""
    y_true, y_pred = rng.integers(1, 10, size=(2, n)).astype(float)
    return {"y_true": y_true, "y_pred": y_pred} if np.ptp(y_true) and (y_true != y_pred).any() else None


def _targets_and_training(rng: np.random.Generator, n: int) -> Arguments | None:
    case, y_train = _targets(rng, n), rng.integers(1, 10, size=n + 1).astype(float)
    return {"y_train": y_train, **case} if case and np.ptp(y_train) else None


def _largest_share(losses: Array) -> float:
    return losses.max() / losses.sum()


def _skill(y: Array, y_hat: Array, baseline: float) -> float:
    return 1 - np.sum((y - y_hat) ** 2) / np.sum((y - baseline) ** 2)


def _mape(y: Array, constant: float) -> float:
    return tm.mean_absolute_percentage_error(y, np.full(len(y), constant))


def _lowest(y: Array, loss: Callable[[Array, float], float] = _mape) -> float:
    return min(loss(y, constant) for constant in y)


EXERCISES = [
    Exercise(
        "worst-share-of-squared-error",
        inputs=_targets,
        answer=lambda y, p: _largest_share((y - p) ** 2),
        mistakes={
            Text("This is the share of the absolute error. Square the residuals."): lambda y, p: _largest_share(
                np.abs(y - p)
            ),
            Text("The worst residual may be negative. Square first, then take the largest."): lambda y, p: (
                np.max(y - p) ** 2 / np.sum((y - p) ** 2)
            ),
            Text("Divide by the sum of the squares, not by their mean."): lambda y, p: (
                len(y) * _largest_share((y - p) ** 2)
            ),
        },
    ),
    Exercise(
        "r2-against-training-mean",
        inputs=_targets_and_training,
        answer=lambda train, y, p: _skill(y, p, train.mean()),
        mistakes={
            Text("This is the usual R². The baseline must predict the mean of y_train."): lambda train, y, p: (
                tm.r2_score(y, p)
            ),
            Text("Do not cut the score off at 0. A model can lose to the baseline."): lambda train, y, p: max(
                0, _skill(y, p, train.mean())
            ),
            Text("This is the share of the error that is left. Subtract it from 1."): lambda train, y, p: (
                1 - _skill(y, p, train.mean())
            ),
            Text("Score the baseline on y_true, not on y_train."): lambda train, y, p: (
                1 - np.mean((y - p) ** 2) / train.var()
            ),
            Text("Both sums run over y_true. Only the baseline's prediction comes from y_train."): lambda train, y, p: (
                1 - np.sum((y - p) ** 2) / (len(train) * train.var())
            ),
        },
    ),
    Exercise(
        "lowest-mape-of-a-constant",
        inputs=lambda rng, n: {"y_true": rng.integers(1, 21, size=n + 1).astype(float)},
        answer=_lowest,
        mistakes={
            Text("The mean is best for MSE. A lower constant can do better on MAPE."): lambda y: _mape(y, y.mean()),
            Text("The median is best for MAE. MAPE gives small targets more weight."): lambda y: _mape(y, np.median(y)),
            Text("Divide each error by the true value, not by the prediction."): lambda y: _lowest(
                y, lambda y, constant: np.mean(np.abs(y - constant)) / constant
            ),
            Text("The smallest target is not always best. Several others can outweigh it."): lambda y: _mape(
                y, y.min()
            ),
            Text("Return a fraction, not a percentage: 0.25 for 25%."): lambda y: 100 * _lowest(y),
        },
    ),
]
