"""Comparing a clustering with a reference by counting pairs of samples (lesson 10)."""

from math import sqrt
from typing import NamedTuple

from ._counting import contingency, cross_table
from ._inputs.clusterings import as_partitions
from ._types import Array, ArrayLike
from ._undefined import undefined

__all__ = [
    "PairCounts",
    "adjusted_rand_score",
    "contingency_matrix",
    "fowlkes_mallows_score",
    "pair_counts",
    "pair_jaccard_score",
    "rand_score",
]


class PairCounts(NamedTuple):
    """Unordered pairs of samples, by where they share a group. Python integers, so products cannot overflow.

    >>> PairCounts(a=1, b=1, c=3, d=5).a
    1
    """

    a: int  # together in both
    b: int  # together only in the clustering
    c: int  # together only in the reference
    d: int  # together in neither


def contingency_matrix(labels_true: ArrayLike, labels_pred: ArrayLike, *, sparse: bool = False) -> Array:
    r"""Samples by reference class (rows) and cluster (columns), both sorted. 0 to n; one cell per line is perfect.

    .. math:: n_{jk} = \#\{i : \text{class } j, \text{ cluster } k\}

    >>> contingency_matrix([0, 0, 0, 1, 1], [0, 0, 1, 1, 2])
    array([[2, 1, 0],
           [0, 1, 1]])
    """
    if sparse:
        raise ValueError("sparse=True is not supported. Sparse matrices are out of scope.")
    return cross_table(*as_partitions(labels_true, labels_pred))


def pair_counts(labels_true: ArrayLike, labels_pred: ArrayLike) -> PairCounts:
    r"""The pairs together in both, only the clustering, only the reference and neither. 0 and up; b = c = 0 is perfect.

    .. math:: a = \sum_{jk} \binom{n_{jk}}{2}, \quad a + b + c + d = \binom{n}{2}

    >>> pair_counts([0, 0, 0, 1, 1], [0, 0, 1, 1, 2])
    PairCounts(a=1, b=1, c=3, d=5)
    """
    table = contingency(*as_partitions(labels_true, labels_pred))
    a = _pairs_within(table.counts)
    b = _pairs_within(table.column_sums) - a
    c = _pairs_within(table.row_sums) - a
    return PairCounts(a, b, c, _pairs_within(table.counts.sum()) - a - b - c)


def _pairs_within(sizes: Array) -> int:
    return int((sizes * (sizes - 1) // 2).sum())


def rand_score(labels_true: ArrayLike, labels_pred: ArrayLike) -> float:
    r"""The share of pairs on which both agree. 0 to 1; higher is better.

    .. math:: \mathrm{RI} = \frac{a + d}{a + b + c + d}

    >>> rand_score([0, 0, 0, 1, 1], [0, 0, 1, 1, 2])
    0.6
    """
    a, b, c, d = pair_counts(labels_true, labels_pred)
    pairs = a + b + c + d
    return (a + d) / pairs if pairs else undefined("The Rand index", "one sample makes no pair", 1.0)


def adjusted_rand_score(labels_true: ArrayLike, labels_pred: ArrayLike) -> float:
    r"""The Rand index, rescaled so that chance is 0. -0.5 to 1; higher is better.

    .. math:: \mathrm{ARI} = \frac{\mathrm{RI} - E[\mathrm{RI}]}{1 - E[\mathrm{RI}]}
        = \frac{2(ad - bc)}{(a + b)(b + d) + (a + c)(c + d)}

    >>> adjusted_rand_score([0, 0, 1, 1], [0, 1, 0, 1])
    -0.5
    """
    a, b, c, d = pair_counts(labels_true, labels_pred)
    room = (a + b) * (b + d) + (a + c) * (c + d)
    return 2 * (a * d - b * c) / room if room else undefined("ARI", "any shuffle of these labels agrees fully", 1.0)


def fowlkes_mallows_score(labels_true: ArrayLike, labels_pred: ArrayLike) -> float:
    r"""The geometric mean of precision and recall over pairs. 0 to 1; higher is better.

    .. math:: \mathrm{FMI} = \frac{a}{\sqrt{(a + b)(a + c)}}

    >>> fowlkes_mallows_score([0, 0, 1, 1], [1, 1, 0, 0])
    1.0
    """
    a, b, c, _ = pair_counts(labels_true, labels_pred)
    if a + b == 0 or a + c == 0:
        return undefined("The Fowlkes-Mallows index", "one of the labellings puts no two samples together", 0.0)
    return a / sqrt((a + b) * (a + c))


def pair_jaccard_score(labels_true: ArrayLike, labels_pred: ArrayLike) -> float:
    r"""Of the pairs together in either, the share together in both. 0 to 1; higher is better.

    .. math:: J = \frac{a}{a + b + c}

    >>> pair_jaccard_score([0, 0, 0, 1, 1], [0, 0, 1, 1, 2])
    0.2
    """
    a, b, c, _ = pair_counts(labels_true, labels_pred)
    return a / (a + b + c) if a + b + c else undefined("The Jaccard index", "no two samples are ever together")
