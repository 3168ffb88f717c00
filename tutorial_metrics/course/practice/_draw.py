"""Random inputs that several exercises share. Values are short, so that a case can be worked by hand."""

import numpy as np

from ._exercise import Arguments


def binary_labels(rng: np.random.Generator, n: int) -> Arguments | None:
    """0/1 labels and predictions, with both classes in each, so that no rate is 0/0."""
    y_true, y_pred = rng.integers(2, size=(2, n))
    return {"y_true": y_true, "y_pred": y_pred} if 0 < y_true.sum() < n and 0 < y_pred.sum() < n else None


def labels_and_scores(rng: np.random.Generator, n: int) -> Arguments | None:
    """0/1 labels with both classes, and scores that often tie."""
    y_true = rng.integers(2, size=n)
    y_score = rng.integers(1, 10, size=n) / 10
    return {"y_true": y_true, "y_score": y_score} if 0 < y_true.sum() < n else None


def labels_scores_and_threshold(rng: np.random.Generator, n: int) -> Arguments | None:
    """The same, and a threshold that equals one of the scores."""
    case = labels_and_scores(rng, n)
    return case and {**case, "threshold": float(rng.choice(case["y_score"]))}
