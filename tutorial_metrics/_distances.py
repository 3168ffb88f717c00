"""Distances between points, a block at a time, so that no n x n matrix is ever held.

They come from differences of coordinates. The faster-looking |x|² + |y|² - 2xy loses every digit
when points lie close together and far from the origin.
"""

from collections.abc import Iterator

import numpy as np

from ._inputs.clusterings import Clusters
from ._types import Array

_BLOCK = 1 << 18  # distances in one block: 2 MB


def blocks(rows: Array, columns: Array) -> Iterator[tuple[int, Array]]:
    """(first row, distances from a few rows to all columns)."""
    from scipy.spatial.distance import cdist

    height = max(1, _BLOCK // len(columns))
    for first in range(0, len(rows), height):
        yield first, cdist(rows[first : first + height], columns)


def cluster_blocks(clusters: Clusters) -> Iterator[tuple[int, slice, Array]]:
    """(k, rows, distances) from some points of cluster k to themselves and every later point.

    That is the upper triangle of the distance matrix, so each pair is met in one block only.
    """
    from scipy.spatial.distance import cdist

    points = clusters.points
    height = max(1, _BLOCK // len(points))
    for k, (start, end) in enumerate(zip(clusters.starts, clusters.starts + clusters.sizes, strict=True)):
        for first in range(start, end, height):
            rows = slice(first, min(first + height, end))
            yield k, rows, cdist(points[rows], points[first:])


def mean_distances(clusters: Clusters) -> tuple[Array, Array]:
    """Each point's mean distance to the rest of its cluster, and to the nearest other cluster."""
    _, starts, sizes, _ = clusters
    n = len(clusters.points)
    own, nearest = np.zeros(n), np.full(n, np.inf)
    to_cluster = np.zeros(n)  # summed distance to the points of the current cluster that are done
    for k, rows, distances in cluster_blocks(clusters):
        sums = np.add.reduceat(distances, np.maximum(starts[k:] - rows.start, 0), axis=1)
        own[rows] = (to_cluster[rows] + sums[:, 0]) / max(sizes[k] - 1, 1)
        nearest[rows] = np.minimum(nearest[rows], (sums[:, 1:] / sizes[k + 1 :]).min(axis=1, initial=np.inf))
        to_cluster[rows.start :] += distances.sum(axis=0)
        if rows.stop == starts[k] + sizes[k]:
            later = slice(rows.stop, n)
            nearest[later] = np.minimum(nearest[later], to_cluster[later] / sizes[k])
            to_cluster[later] = 0
    return own, nearest


def mean_pair_distance(points: Array) -> float:
    n = len(points)
    return sum(float(distances.sum()) for _, distances in blocks(points, points)) / max(n * (n - 1), 1)


def centroids_and_offsets(clusters: Clusters) -> tuple[Array, Array]:
    """Each centroid, measured from the first point, and each point's offset from its centroid.

    Measuring from a member of the cluster keeps the digits that a far-away origin would cost.
    """
    points, starts, sizes, _ = clusters
    offsets = points - np.repeat(points[starts], sizes, axis=0)
    shifts = np.add.reduceat(offsets, starts) / sizes[:, None]
    offsets -= np.repeat(shifts, sizes, axis=0)
    return points[starts] - points[0] + shifts, offsets
