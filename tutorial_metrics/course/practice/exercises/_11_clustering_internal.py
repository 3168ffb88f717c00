"""Graders for lesson 11."""

from collections.abc import Callable

import numpy as np
from scipy.spatial.distance import cdist, pdist

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._exercise import Arguments, Exercise


def _clusters(rng: np.random.Generator, n: int, smallest: int = 1) -> Arguments | None:
    """Distinct points on a grid, in two or three clusters of at least `smallest` points."""
    n_clusters = int(rng.integers(2, 4))
    if n > 12:
        return None
    labels = np.r_[np.repeat(np.arange(n_clusters), smallest), rng.integers(n_clusters, size=n - 1)]
    X = np.column_stack(np.divmod(rng.choice(100, len(labels), replace=False), 10)).astype(float)
    return {"X": X, "labels": rng.permutation(labels)}


def _one_point(rng: np.random.Generator, n: int) -> Arguments | None:
    """City-block distances, which are whole numbers, from one of the points to all of them."""
    if not (case := _clusters(rng, n)):
        return None
    X, labels = case.values()
    i = int(rng.integers(len(X)))
    return {"distances": np.abs(X - X[i]).sum(axis=1), "labels": labels, "i": i}


def _groups(values: Array, labels: Array) -> list[Array]:
    return [values[labels == k] for k in np.unique(labels)]


def _squares(X: Array, labels: Array) -> Array:
    """Each point's squared distance to its centroid."""
    return np.concatenate([np.sum((own - own.mean(axis=0)) ** 2, axis=1) for own in _groups(X, labels)])


def _silhouette(
    distances: Array,
    labels: Array,
    i: int,
    *,
    b_from: Callable[[list[Array]], float] = lambda others: float(min(map(np.mean, others))),
    divisor: Callable[[float, float], float] = max,
    count_itself: bool = False,
    alone: float = 0,
) -> float:
    own = labels == labels[i]
    if own.sum() == 1:
        return alone
    a = distances[own].sum() / (own.sum() if count_itself else own.sum() - 1)
    b = b_from(_groups(distances[~own], labels[~own]))
    return (b - a) / divisor(a, b)


def _best_without_one(index: Callable[[Array, Array], float], X: Array, labels: Array) -> float:
    return max(index(np.delete(X, i, axis=0), np.delete(labels, i)) for i in range(len(X)))


def _d_min(X: Array, labels: Array) -> float:
    return cdist(X, X)[labels[:, None] != labels].min()


def _d_cen(X: Array, labels: Array) -> float:
    return pdist([own.mean(axis=0) for own in _groups(X, labels)]).min()


def _diameters(X: Array, labels: Array) -> list[float]:
    return [pdist(own).max() for own in _groups(X, labels)]


EXERCISES = [
    Exercise(
        "within-cluster-squares",
        inputs=_clusters,
        answer=lambda X, labels: _squares(X, labels).sum(),
        mistakes={
            Text("Square each distance before you add them up."): lambda X, labels: np.sqrt(_squares(X, labels)).sum(),
            Text("W is a sum over the points, not a mean."): lambda X, labels: _squares(X, labels).mean(),
            Text("Measure from the centroid of each point's own cluster, not of all points."): lambda X, labels: (
                _squares(X, np.zeros_like(labels)).sum()
            ),
            Text("A centroid has one mean for each feature: use mean(axis=0)."): lambda X, labels: sum(
                np.sum((own - own.mean()) ** 2) for own in _groups(X, labels)
            ),
            Text("You add up variances, which are means. Multiply each by the size of its cluster."): (
                lambda X, labels: sum(own.var(axis=0).sum() for own in _groups(X, labels))
            ),
            Text("var() mixes the features and takes a mean. Use var(axis=0).sum() times the size of the cluster."): (
                lambda X, labels: sum(own.var() for own in _groups(X, labels))
            ),
        },
    ),
    Exercise(
        "silhouette-from-distances",
        inputs=_one_point,
        answer=_silhouette,
        mistakes={
            Text("b is a mean distance to a whole cluster, not the distance to the nearest outsider."): (
                lambda distances, labels, i: _silhouette(distances, labels, i, b_from=lambda g: np.concatenate(g).min())
            ),
            Text("For b, take the mean for each other cluster separately, and keep the smallest."): (
                lambda distances, labels, i: _silhouette(distances, labels, i, b_from=lambda g: np.hstack(g).mean())
            ),
            Text("Leave the point itself out of a: divide by the size of its cluster minus 1."): (
                lambda distances, labels, i: _silhouette(distances, labels, i, count_itself=True)
            ),
            Text("A point alone in its cluster scores 0. Setting a = 0 gives it a perfect 1."): (
                lambda distances, labels, i: _silhouette(distances, labels, i, alone=1)
            ),
            Text("Divide by the larger of a and b. Dividing by b alone can give a value below −1."): (
                lambda distances, labels, i: _silhouette(distances, labels, i, divisor=lambda a, b: b)
            ),
        },
    ),
    Exercise(
        "dunn-without-one-point",
        inputs=lambda rng, n: _clusters(rng, n, smallest=3),
        answer=lambda X, labels: _best_without_one(tm.dunn_index, X, labels),
        mistakes={
            Text("This is the Dunn index of all the points. Leave out each in turn, and keep the best."): tm.dunn_index,
            Text("The gap is between the two closest points of different clusters, not between centroids."): (
                lambda X, labels: _best_without_one(lambda *rest: _d_cen(*rest) / max(_diameters(*rest)), X, labels)
            ),
            Text("Dunn takes the worst case twice: divide by the largest diameter, not the smallest."): (
                lambda X, labels: _best_without_one(lambda *rest: _d_min(*rest) / min(_diameters(*rest)), X, labels)
            ),
            Text("Leaving a point out can shrink the largest diameter too. Compute it again each time."): (
                lambda X, labels: _best_without_one(_d_min, X, labels) / max(_diameters(X, labels))
            ),
            Text("You return the last value, with the last point left out. Keep the highest of them all."): (
                lambda X, labels: tm.dunn_index(X[:-1], labels[:-1])
            ),
        },
    ),
]
