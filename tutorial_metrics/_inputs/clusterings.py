"""Clusterings: two labellings of the same samples, or points with their labels."""

from typing import NamedTuple

import numpy as np

from .._types import Array, ArrayLike, Seed
from .arrays import paired
from .encoding import encode
from .options import as_whole, shuffled_positions
from .values import as_numbers, in_safe_units


def as_partitions(labels_true: ArrayLike, labels_pred: ArrayLike) -> tuple[Array, Array, tuple[int, int]]:
    """Both labellings as codes, and how many groups each has. Their names need not match."""
    true, pred = paired(labels_true=labels_true, labels_pred=labels_pred)
    a, b = encode(true, "labels_true"), encode(pred, "labels_pred")
    return a.codes, b.codes, (len(a.classes), len(b.classes))


def sampled(X: ArrayLike, labels: ArrayLike, sample_size: int | None, random_state: Seed) -> tuple[Array, Array]:
    points, names = paired(X=X, labels=labels)
    if sample_size is None and random_state is None:
        return points, names
    rows = shuffled_positions(len(points), random_state)
    rows = rows if sample_size is None else rows[: as_whole("sample_size", sample_size, at_least=3)]
    return points[rows], names[rows]


class Clusters(NamedTuple):
    """Points sorted by cluster: cluster k is points[starts[k] : starts[k] + sizes[k]]."""

    points: Array
    starts: Array
    sizes: Array
    order: Array  # the row of X that each point came from


def as_clusters(X: ArrayLike, labels: ArrayLike, metric: str = "euclidean") -> Clusters:
    if metric not in ("euclidean", "l2"):
        raise ValueError(f"metric={metric!r} is not supported. Only Euclidean distances are in scope.")
    points, names = paired(X=X, labels=labels)
    if points.ndim != 2:
        raise ValueError("X must be 2-D, with one row per sample. For a single feature, pass X.reshape(-1, 1).")
    (points,) = in_safe_units(as_numbers(points, "X"))
    codes = encode(names, "labels").codes
    sizes, order = np.bincount(codes), np.argsort(codes, kind="stable")
    if not 1 < len(sizes) < len(points):
        raise ValueError(
            f"labels has {len(sizes)} clusters for {len(points)} samples. "
            "The number of labels must be at least 2, and less than the number of samples."
        )
    return Clusters(points[order], np.cumsum(sizes) - sizes, sizes, order)
