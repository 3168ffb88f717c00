"""Graders for lesson 10."""

from collections.abc import Callable
from itertools import permutations

import numpy as np
from scipy.optimize import linear_sum_assignment

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._exercise import Arguments, Exercise


def _labellings(rng: np.random.Generator, n: int) -> Arguments | None:
    """Two to four classes and as many or as few clusters, each numbered from 0 without gaps."""
    reference, clustering = (np.unique(rng.integers(rng.integers(2, 5), size=n), return_inverse=True)[1] for _ in "rc")
    return {"reference": reference, "clustering": clustering} if reference.any() and clustering.any() else None


def _table(rng: np.random.Generator, n: int) -> Arguments | None:
    case = _labellings(rng, n)
    return case and {"table": tm.contingency_matrix(*case.values())}


def _purity(reference: Array, clustering: Array) -> float:
    return tm.contingency_matrix(reference, clustering).max(axis=0).sum() / len(reference)


def _mean_cluster_purity(reference: Array, clustering: Array) -> float:
    table = tm.contingency_matrix(reference, clustering)
    return np.mean(table.max(axis=0) / table.sum(axis=0))


def _pair_counts(table: Array) -> Array:
    rows, columns = (np.repeat(index.ravel(), table.ravel()) for index in np.indices(table.shape))
    return np.array(tm.pair_counts(rows, columns))


def _pair_counts_with_a_left_in(table: Array) -> tuple[int, ...]:
    a, b, c, d = _pair_counts(table)
    return a, a + b, a + c, d - 2 * a


def _pair_counts_by(pairs_within: Callable[[Array], Array], table: Array) -> tuple[float, ...]:
    groups = table, table.sum(axis=0), table.sum(axis=1), table.sum()
    a, columns, rows, total = (np.sum(pairs_within(sizes)) for sizes in groups)
    return a, columns - a, rows - a, total - columns - rows + a


def _best_match(reference: Array, clustering: Array) -> float:
    table = tm.contingency_matrix(reference, clustering)
    return table[linear_sum_assignment(table, maximize=True)].sum() / len(reference)


def _greedy_match(reference: Array, clustering: Array) -> float:
    table, matched = tm.contingency_matrix(reference, clustering), 0
    while table.any():
        j, k = np.unravel_index(table.argmax(), table.shape)
        matched += table[j, k]
        table[j, :] = table[:, k] = 0
    return matched / len(reference)


def _match_without_spare_numbers(reference: Array, clustering: Array) -> float:
    renamings = permutations(range(clustering.max() + 1))
    return max(_accuracy(reference, np.array(new_name)[clustering]) for new_name in renamings)


def _sum_of_commonest_labels(reference: Array, clustering: Array) -> float:
    return tm.contingency_matrix(reference, clustering).argmax(axis=0).sum() / len(reference)


def _accuracy(reference: Array, clustering: Array) -> float:
    return np.mean(reference == clustering)


EXERCISES = [
    Exercise(
        "cluster-purity",
        inputs=_labellings,
        answer=_purity,
        mistakes={
            Text("Take the commonest class in each cluster. You take the commonest cluster in each class."): (
                lambda reference, clustering: _purity(clustering, reference)
            ),
            Text("Add up the counts and divide once by n. A mean over clusters overweights the small ones."): (
                _mean_cluster_purity
            ),
            Text("Cluster numbers are arbitrary. Do not compare them with class numbers."): _accuracy,
            Text("argmax says which class is commonest. You need its count, the max."): _sum_of_commonest_labels,
        },
    ),
    Exercise(
        "pair-counts-from-table",
        inputs=_table,
        answer=_pair_counts,
        mistakes={
            Text("You count each pair twice. A group of m samples holds m(m − 1)/2 pairs."): lambda table: (
                2 * _pair_counts(table)
            ),
            Text("b and c are swapped. Columns are clusters, so their totals give a + b."): lambda table: _pair_counts(
                table.T
            ),
            Text("The pairs within columns are a + b, and those within rows a + c. Take a away from each."): (
                _pair_counts_with_a_left_in
            ),
            Text("A sample does not pair with itself. A group of m holds m(m − 1)/2 pairs, not m²/2."): (
                lambda table: _pair_counts_by(lambda m: m**2 / 2, table)
            ),
            Text("A sample does not pair with itself. Use m * (m - 1) // 2, not m**2 // 2."): (
                lambda table: _pair_counts_by(lambda m: m**2 // 2, table)
            ),
        },
    ),
    Exercise(
        "best-match-accuracy",
        inputs=_labellings,
        answer=_best_match,
        mistakes={
            Text("This is purity. Two clusters may not take the same class."): _purity,
            Text("Two classes may not take the same cluster."): lambda reference, clustering: _purity(
                clustering, reference
            ),
            Text("Taking the largest cell first can block two good ones. Try every matching."): _greedy_match,
            Text(
                "With more classes than clusters, your renamings never reach the last classes."
            ): _match_without_spare_numbers,
            Text("This is plain accuracy. Try every renaming of the clusters, and keep the best."): _accuracy,
        },
    ),
]
