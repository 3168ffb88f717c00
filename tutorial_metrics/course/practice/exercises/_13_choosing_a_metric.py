"""Graders for lesson 13."""

from collections.abc import Callable

import numpy as np

from ...._types import Array
from ..._text import Text
from .._exercise import Arguments, Exercise


def _labels(rng: np.random.Generator, n: int) -> Arguments | None:
    y_true = rng.integers(2, size=n)
    return {"y_true": y_true} if 0 < y_true.sum() < n else None


def _baselines(y: Array) -> tuple[float, float]:
    prevalence = y.mean()
    return max(prevalence, 1 - prevalence), 2 * prevalence / (1 + prevalence)


def _models_and_floor(rng: np.random.Generator, n: int) -> Arguments | None:
    """Models of one test set with 50 positives. No two have the same recall, and the floor is exact in binary."""
    tp = rng.permutation(np.arange(1, 13))[:n] * 4
    fp = rng.integers(7, size=len(tp)) * 4
    return {"tp": tp, "fp": fp, "fn": 50 - tp, "min_precision": int(rng.integers(5, 8)) / 8}


def _best_allowed(score: Array, allowed: Array, otherwise: int = -1) -> int:
    return int(np.where(allowed, score, -1).argmax()) if allowed.any() else otherwise


def _score_table(rng: np.random.Generator, n: int) -> Arguments | None:
    n_metrics = int(rng.integers(2, 4))
    scores = rng.integers(1, 5, size=(min(n, 8), n_metrics)) / 5
    return {"scores": scores, "higher_is_better": rng.random(n_metrics) < 0.6}


def _beats(a: Array, b: Array) -> bool:
    return bool((a >= b).all() and (a > b).any())


def _unbeaten(scores: Array, higher: Array | bool, beats: Callable[[Array, Array], bool] = _beats) -> list[int]:
    rows = np.where(higher, scores, -scores)
    return [i for i, row in enumerate(rows) if not any(beats(other, row) for other in np.delete(rows, i, axis=0))]


def _winners(scores: Array, higher: Array) -> list[int]:
    rows = np.where(higher, scores, -scores)
    return np.flatnonzero((rows == rows.max(axis=0)).any(axis=1)).tolist()


EXERCISES = [
    Exercise(
        "constant-baselines",
        inputs=_labels,
        answer=_baselines,
        mistakes={
            Text("The negatives are not always the larger class. Predict whichever class is larger."): lambda y: (
                1 - y.mean(),
                _baselines(y)[1],
            ),
            Text("Flagging all gives a precision equal to the prevalence, but F1 also uses the recall."): lambda y: (
                _baselines(y)[0],
                y.mean(),
            ),
            Text("F1 is the harmonic mean of precision and recall, not the arithmetic mean."): lambda y: (
                _baselines(y)[0],
                (1 + y.mean()) / 2,
            ),
            Text("The two need not be the same model. Only flagging everything has an F1 above 0."): lambda y: (
                _baselines(y)[0],
                _baselines(y)[1] if y.mean() >= 0.5 else 0,
            ),
            Text("Flagging nothing is a constant model too, and may be the more accurate one."): lambda y: (
                y.mean(),
                _baselines(y)[1],
            ),
        },
    ),
    Exercise(
        "best-model-within-guard",
        inputs=_models_and_floor,
        answer=lambda tp, fp, fn, floor: _best_allowed(tp, tp / (tp + fp) >= floor),
        mistakes={
            Text("A precision equal to the floor is allowed: use >=."): lambda tp, fp, fn, floor: _best_allowed(
                tp, tp / (tp + fp) > floor
            ),
            Text("The guard only has to be met. Among the models that meet it, compare recall."): (
                lambda tp, fp, fn, floor: _best_allowed(tp / (tp + fp), tp / (tp + fp) >= floor)
            ),
            Text("When no model meets the guard, return -1 and not the first model."): (
                lambda tp, fp, fn, floor: _best_allowed(tp, tp / (tp + fp) >= floor, otherwise=0)
            ),
            Text("That is a position among the allowed models. Return the position among all of them."): (
                lambda tp, fp, fn, floor: int(kept.argmax()) if len(kept := tp[tp / (tp + fp) >= floor]) else -1
            ),
            Text("That is the first model that meets the guard. A later one may have a higher recall."): (
                lambda tp, fp, fn, floor: _best_allowed(np.ones(len(tp)), tp / (tp + fp) >= floor)
            ),
            Text("That is the best recall itself. Return the position of the model that has it."): (
                lambda tp, fp, fn, floor: max((tp / (tp + fn))[tp / (tp + fp) >= floor], default=-1)
            ),
        },
    ),
    Exercise(
        "unbeaten-models",
        inputs=_score_table,
        answer=_unbeaten,
        mistakes={
            Text("In some columns lower is better. Negate those first."): lambda s, higher: _unbeaten(s, True),
            Text("Those are the models that beat nothing. Keep the ones that nothing beats."): (
                lambda s, higher: _unbeaten(s, ~higher)
            ),
            Text("A model is also beaten by one that ties on some metrics and wins on the rest."): (
                lambda s, higher: _unbeaten(s, higher, lambda a, b: bool((a > b).all()))
            ),
            Text("Two models with the same scores do not beat each other. Ask for one strict win."): (
                lambda s, higher: _unbeaten(s, higher, lambda a, b: bool((a >= b).all()))
            ),
            Text("Coming first on a metric is not the test: a good all-rounder may be unbeaten too."): _winners,
        },
    ),
]
