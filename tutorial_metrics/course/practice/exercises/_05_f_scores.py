"""Graders for lesson 05."""

import numpy as np

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._draw import labels_and_scores
from .._exercise import Arguments, Exercise


def _counts_and_beta(rng: np.random.Generator, n: int) -> Arguments:
    tp, fp, fn = rng.integers(n + 1, size=3).tolist()
    return {"tp": tp, "fp": fp, "fn": fn, "beta": float(rng.choice([0.5, 1, 2, 3]))}


def _fbeta(tp: int, fp: int, fn: int, weight: float) -> float:
    return (1 + weight) * tp / ((1 + weight) * tp + weight * fn + fp) if tp else 0.0


def _arithmetic(tp: int, fp: int, fn: int, beta: float) -> float:
    return (tp / (tp + fp) + beta**2 * tp / (tp + fn)) / (1 + beta**2) if tp else 0.0


def _two_raters(rng: np.random.Generator, n: int) -> Arguments | None:
    first, second = rng.integers(rng.integers(2, 5), size=(2, n))
    return {"first": first, "second": second} if len(np.union1d(first, second)) > 1 else None


def _kappa(a: Array, b: Array, chance: float) -> float:
    return (np.mean(a == b) - chance) / (1 - chance)


def _chance(a: Array, b: Array) -> float:
    return float(np.mean(a[:, None] == b))


def _one_best_threshold(rng: np.random.Generator, n: int) -> Arguments | None:
    if not (case := labels_and_scores(rng, n)):
        return None
    beta = float(rng.choice([0.5, 1, 2]))
    f = np.asarray(tm.counts_at_thresholds(**case)[1].fbeta(beta))
    return {**case, "beta": beta} if np.isclose(f, f.max()).sum() == 1 else None


def _best(y: Array, s: Array, beta: float, strict: bool = False) -> tuple[float, float]:
    tried = {t: tm.fbeta_score(y, s > t if strict else s >= t, beta=beta) for t in np.unique(s)}
    return max(tried.items(), key=lambda item: item[1])


def _best_row_by_row(y: Array, s: Array, beta: float) -> tuple[float, float]:
    order = np.argsort(-s)
    f = (1 + beta**2) * y[order].cumsum() / (beta**2 * y.sum() + np.arange(1, len(y) + 1))
    return s[order][f.argmax()], f.max()


EXERCISES = [
    Exercise(
        "fbeta-from-counts",
        inputs=_counts_and_beta,
        answer=lambda tp, fp, fn, beta: _fbeta(tp, fp, fn, beta**2),
        mistakes={
            Text("The weight is beta squared, not beta."): _fbeta,
            Text("The weight beta² belongs to the misses, FN. You gave it to the false alarms."): (
                lambda tp, fp, fn, beta: _fbeta(tp, fn, fp, beta**2)
            ),
            Text("That is an arithmetic mean of precision and recall. Average their reciprocals."): _arithmetic,
        },
    ),
    Exercise(
        "kappa-any-classes",
        inputs=_two_raters,
        answer=tm.cohen_kappa_score,
        mistakes={
            Text("Chance agreement is not 1 / classes. It depends on how often each rater uses each class."): (
                lambda a, b: _kappa(a, b, 1 / len(np.union1d(a, b)))
            ),
            Text("Multiply one rater's share by the other's. Pooling the two gives another index, Scott's pi."): (
                lambda a, b: _kappa(a, b, _chance(np.append(a, b), np.append(a, b)))
            ),
            Text("That is the chance agreement for two classes. Add one term for each class."): lambda a, b: _kappa(
                a, b, _chance(a == 1, b == 1)
            ),
            Text("Divide the gain over chance by the largest possible gain, 1 − chance."): lambda a, b: (
                np.mean(a == b) - _chance(a, b)
            ),
        },
    ),
    Exercise(
        "best-fbeta-threshold",
        inputs=_one_best_threshold,
        answer=_best,
        mistakes={
            Text("A score equal to the threshold is flagged too: use >=."): lambda y, s, beta: _best(y, s, beta, True),
            Text("The weight is beta squared, not beta."): lambda y, s, beta: _best(y, s, beta**0.5),
            Text("The weight beta² belongs to the misses, FN. You gave it to the false alarms."): lambda y, s, beta: (
                _best(y, s, 1 / beta)
            ),
            Text("You cut between tied scores. A threshold flags all of them or none."): _best_row_by_row,
            Text("The two are swapped. The threshold comes first."): lambda y, s, beta: _best(y, s, beta)[::-1],
        },
    ),
]
