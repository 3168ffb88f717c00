"""Graders for lesson 14."""

import numpy as np

from ...._types import Array
from ..._text import Text
from .._draw import labels_and_scores
from .._exercise import Arguments, Exercise


def _matrix_and_class(rng: np.random.Generator, n: int) -> Arguments:
    return {"matrix": rng.integers(1, 3 * n + 2, size=(2, 2)), "positive": int(rng.integers(2))}


def _errors(matrix: Array, positive: int) -> tuple[int, int]:
    return matrix[positive, 1 - positive], matrix[1 - positive, positive]


def _with_goal(rng: np.random.Generator, n: int) -> Arguments | None:
    case = labels_and_scores(rng, n)
    return case and {**case, "min_recall": int(rng.integers(1, 5)) / 4}  # quarters are exact in binary


def _off_the_grid(rng: np.random.Generator, n: int) -> Arguments | None:
    """Scores in sixteenths, which a search through round numbers cannot find."""
    case = _with_goal(rng, n)
    return case and {**case, "y_score": np.round(case["y_score"] * 10) / 16}


def _rounded_down(y: Array, s: Array, goal: float) -> float:
    return np.sort(s[y == 1])[::-1][max(int(goal * y.sum()) - 1, 0)]


def _enough(y: Array, s: Array, goal: float) -> list[float]:
    """The scores that reach the recall when used as a threshold, from low to high."""
    return [float(t) for t in np.unique(s) if np.mean(s[y == 1] >= t) >= goal]


def _rival_models(rng: np.random.Generator, n: int) -> Arguments | None:
    case = _with_goal(rng, n)
    scores = rng.integers(1, 10, size=(rng.integers(2, 4), n)) / 10
    return case and {"y_true": case["y_true"], "scores": scores, "min_recall": case["min_recall"]}


def _choose(
    y: Array, scores: Array, goal: float, *, misses_count: bool = False, strict: bool = False
) -> tuple[int, float]:
    thresholds = [_enough(y, s, goal)[-1] for s in scores]
    flagged = (np.greater if strict else np.greater_equal)(scores, np.array(thresholds)[:, None])
    errors = flagged != y if misses_count else flagged & (y == 0)
    best = int(errors.sum(axis=1).argmin())
    return best, thresholds[best]


def _choose_last(y: Array, scores: Array, goal: float) -> tuple[int, float]:
    from_the_end, threshold = _choose(y, scores[::-1], goal)
    return len(scores) - 1 - from_the_end, threshold


def _choose_highest_threshold(y: Array, scores: Array, goal: float) -> tuple[int, float]:
    return max(enumerate(_enough(y, s, goal)[-1] for s in scores), key=lambda pair: pair[1])


def _choose_with_last_threshold(y: Array, scores: Array, goal: float) -> tuple[int, float]:
    return _choose(y, scores, goal)[0], _enough(y, scores[-1], goal)[-1]


EXERCISES = [
    Exercise(
        "misses-and-false-alarms-of-a-class",
        inputs=_matrix_and_class,
        answer=_errors,
        mistakes={
            Text("You took class 1 as positive whatever the argument says. That is the trap of this lesson."): (
                lambda matrix, positive: _errors(matrix, 1)
            ),
            Text("You took class 0 as positive whatever the argument says."): lambda matrix, _: _errors(matrix, 0),
            Text("The two are swapped. Rows are true classes, so the misses lie in the positive class's row."): (
                lambda matrix, positive: _errors(matrix.T, positive)
            ),
        },
    ),
    Exercise(
        "highest-threshold-meeting-a-recall-goal",
        inputs=_off_the_grid,
        answer=lambda y, s, goal: _enough(y, s, goal)[-1],
        mistakes={
            Text("That is the lowest threshold that meets the goal, and it flags everybody. Take the highest."): (
                lambda y, s, goal: _enough(y, s, goal)[0]
            ),
            Text("A recall equal to the goal is enough: use >=."): (
                lambda y, s, goal: _enough(y, s, min(goal + 1e-9, 1))[-1]
            ),
            Text("A quantile may fall between two scores and miss the goal. Return one of the scores."): (
                lambda y, s, goal: np.quantile(s[y == 1], 1 - goal)
            ),
            Text("A grid of round numbers steps over the exact answer. Try the scores themselves."): (
                lambda y, s, goal: max(t for t in np.arange(101) / 100 if np.mean(s[y == 1] >= t) >= goal)
            ),
            Text("Round the number of positives to catch up, not down, or the recall falls short."): _rounded_down,
        },
    ),
    Exercise(
        "choose-model-and-threshold",
        inputs=_rival_models,
        answer=_choose,
        mistakes={
            Text("You counted all errors. Once the recall goal is met, only false alarms decide."): (
                lambda *case: _choose(*case, misses_count=True)
            ),
            Text("When models tie on false alarms, take the first."): _choose_last,
            Text("A negative whose score equals the threshold is a false alarm too: use >=."): (
                lambda *case: _choose(*case, strict=True)
            ),
            Text("The row is right, but the threshold is the last model's. Keep the winner's own."): (
                _choose_with_last_threshold
            ),
            Text("A higher threshold is not a better model: each has its own scale. Count false alarms."): (
                _choose_highest_threshold
            ),
        },
    ),
]
