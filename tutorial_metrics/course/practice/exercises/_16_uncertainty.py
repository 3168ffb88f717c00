"""Graders for lesson 16."""

from math import ceil, comb

import numpy as np

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._exercise import Arguments, Exercise


def _samples(p: float, margin: float) -> float:
    return 1.96**2 * p * (1 - p) / margin**2


def _plan(rng: np.random.Generator, n: int) -> Arguments | None:
    recall, margin = int(rng.integers(11, 20)) / 20, int(rng.integers(1, 11)) / 100
    prevalence = float(rng.choice([0.01, 0.02, 0.05, 0.1, 0.2, 0.5]))
    clear = 0.01 < _samples(recall, margin) / prevalence % 1 < 0.99  # so that float error cannot move the ceiling
    return {"recall": recall, "margin": margin, "prevalence": prevalence} if clear else None


def _two_models(rng: np.random.Generator, n: int) -> Arguments:
    y_true, pred_a, pred_b = rng.integers(3, size=(3, n))
    return {"y_true": y_true, "pred_a": np.where(rng.random(n) < 0.5, y_true, pred_a), "pred_b": pred_b}


def _tail(only_a: Array, only_b: Array, *, inclusive: bool = True) -> float:
    b, c = int(only_a.sum()), int(only_b.sum())
    return sum(comb(b + c, k) for k in range(min(b, c) + inclusive)) / 2 ** (b + c)


def _one_sided(y: Array, a: Array, b: Array) -> float:
    return _tail((a == y) & (b != y), (a != y) & (b == y))


def _patients(rng: np.random.Generator, n: int) -> Arguments:
    patient = np.unique(rng.integers(n // 3 + 2, size=n), return_inverse=True)[1]
    count = patient.max() + 1
    return {"correct": rng.integers(2, size=n), "patient": patient, "draws": rng.integers(count, size=(2, count))}


def _pooled(correct: Array, patient: Array, drawn: Array) -> float:
    return float(np.bincount(patient, correct)[drawn].sum() / np.bincount(patient)[drawn].sum())


EXERCISES = [
    Exercise(
        "samples-for-recall",
        inputs=_plan,
        answer=lambda r, m, prevalence: ceil(_samples(r, m) / prevalence),
        mistakes={
            Text("That is the number of positives. How many samples does it take to collect them?"): (
                lambda r, m, prevalence: ceil(_samples(r, m))
            ),
            Text("Round up. One sample fewer would miss the margin."): (
                lambda r, m, prevalence: int(_samples(r, m) / prevalence)
            ),
            Text("Round up once, at the end, and not before you divide by the prevalence."): (
                lambda r, m, prevalence: ceil(ceil(_samples(r, m)) / prevalence)
            ),
            Text("You round to the nearest whole number, which may be too few. Use math.ceil."): (
                lambda r, m, prevalence: round(_samples(r, m) / prevalence)
            ),
        },
    ),
    Exercise(
        "mcnemar-exact",
        inputs=_two_models,
        answer=lambda y, a, b: tm.mcnemar_test(y, a, b).pvalue,
        mistakes={
            Text("That is one tail. A lead of the same size for the other model is just as extreme."): _one_sided,
            Text("When b equals c, the two tails share the middle outcome. Cap the result at 1."): (
                lambda y, a, b: 2 * _one_sided(y, a, b)
            ),
            Text("With three classes, two models can disagree and both be wrong. Such a sample favours neither."): (
                lambda y, a, b: min(1, 2 * _tail((a != b) & (a == y), (a != b) & (a != y)))
            ),
            Text("The sum must include the result you saw. range(m) stops just before m."): (
                lambda y, a, b: (
                    2 * _tail((a == y) & (b != y), (a != y) & (b == y), inclusive=False)
                    if np.any((a == y) != (b == y))
                    else 1
                )
            ),
        },
    ),
    Exercise(
        "bootstrap-by-patient",
        inputs=_patients,
        answer=lambda correct, patient, draws: [_pooled(correct, patient, drawn) for drawn in draws],
        mistakes={
            Text("A patient who is drawn twice must count twice. np.isin keeps each row only once."): (
                lambda correct, patient, draws: [correct[np.isin(patient, drawn)].mean() for drawn in draws]
            ),
            Text("You averaged the patients' accuracies. Pool their rows, so that every image counts the same."): (
                lambda correct, patient, draws: (np.bincount(patient, correct) / np.bincount(patient))[draws].mean(1)
            ),
            Text("The numbers in draws are patients, not rows. Take all the rows of each patient drawn."): (
                lambda correct, patient, draws: correct[draws].mean(axis=1)
            ),
        },
    ),
]
