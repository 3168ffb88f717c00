"""Graders for lesson 02."""

import numpy as np

import tutorial_metrics as tm

from ...._types import Array, ArrayLike
from ..._text import Text
from .._exercise import Arguments, Exercise


def _any_container(rng: np.random.Generator, n: int) -> Arguments:
    y_true, y_pred = ((y.tolist(), y, y[:, None])[rng.integers(3)] for y in rng.integers(3, size=(2, n)))
    return {"y_true": y_true, "y_pred": y_pred}


def _error_rate(y: ArrayLike, p: ArrayLike) -> float:
    return 1 - tm.accuracy_score(y, p)


def _train_and_test(rng: np.random.Generator, n: int) -> Arguments:
    return {"y_train": rng.integers(3, size=n + 1), "y_test": rng.integers(3, size=n)}


def _baseline(train: Array, test: Array) -> float:
    return float(np.mean(test == np.bincount(train).argmax()))


def _leads(y: Array, a: Array, b: Array) -> Array:
    """How many more negatives, and how many more positives, model A gets right than model B."""
    return tm.confusion_matrix(y, a).diagonal() - tm.confusion_matrix(y, b).diagonal()


def _rivals(rng: np.random.Generator, n: int) -> Arguments:
    """Two models, each of which is the better one on one class."""
    while True:
        y, a, b = rng.integers(2, size=(3, n + 2))
        if 0 < y.sum() < len(y) and _leads(y, a, b).prod() < 0:
            return {"y_true": y, "pred_a": a, "pred_b": b}


def _crossing(y: Array, a: Array, b: Array, per_class: bool = True) -> float:
    on_negatives, on_positives = _leads(y, a, b) / (np.bincount(y) if per_class else 1)
    return float(on_negatives / (on_negatives - on_positives))


EXERCISES = [
    Exercise(
        "error-rate-of-any-container",
        inputs=_any_container,
        answer=_error_rate,
        mistakes={
            Text("That is the accuracy. Count the predictions that are wrong."): tm.accuracy_score,
            Text("A column against a flat array compares every pair of samples. Flatten both first."): (
                lambda y, p: np.mean(np.asarray(y) != np.asarray(p))
            ),
            Text("Two lists compare as wholes, and a column meets every sample. Apply np.ravel to both."): (
                lambda y, p: np.mean(y != p)
            ),
            Text("This sum is right only for two flat arrays. Apply np.ravel to both arguments first."): (
                lambda y, p: np.sum(y != p) / len(y)
            ),
            Text("1 − accuracy is the right idea, but == miscounts on two lists or a column. Flatten both first."): (
                lambda y, p: 1 - np.sum(y == p) / len(y)
            ),
            Text("np.array leaves a column as a column, so your sum counts every pair of samples. Use np.ravel."): (
                lambda y, p: 1 - np.sum(np.asarray(y) == np.asarray(p)) / len(y)
            ),
        },
    ),
    Exercise(
        "majority-baseline-accuracy",
        inputs=_train_and_test,
        answer=_baseline,
        mistakes={
            Text("You chose the class by looking at y_test. A baseline is a model: it learns from y_train."): (
                lambda _, test: _baseline(test, test)
            ),
            Text("You scored the baseline on y_train. Score it on y_test."): lambda train, _: _baseline(train, train),
            Text("When classes are equally common, take the smallest label, not the largest."): (
                lambda train, test: _baseline(train.max() - train, train.max() - test)
            ),
            Text("When classes are equally common, take the smallest label, not the first one you meet."): (
                lambda train, test: np.mean(test == max(train, key=train.tolist().count))
            ),
        },
    ),
    Exercise(
        "prevalence-of-equal-accuracy",
        inputs=_rivals,
        answer=_crossing,
        mistakes={
            Text("That is the share of negatives. Prevalence is the weight of the positives."): (
                lambda y, a, b: 1 - _crossing(y, a, b)
            ),
            Text("Divide each count by the size of its own class, or the old prevalence stays in the answer."): (
                lambda y, a, b: _crossing(y, a, b, per_class=False)
            ),
            Text("A prevalence cannot be negative. One of your differences is the wrong way round."): (
                lambda y, a, b: -_crossing(y, a, b)
            ),
        },
    ),
]
