from itertools import permutations

import numpy as np
import pytest
from hypothesis import given

import tutorial_metrics as tm
from tests.oracles import agrees, maybe_weights, pick, rngs, sizes


def scored(rng, n):
    return np.r_[0, 1, rng.integers(2, size=n - 2)], rng.normal(size=n).round(pick(rng, 0, 1, 6))


@given(rngs, sizes)
def test_curves(rng, n):
    y, score = rng.integers(pick(rng, 2, 3), size=n), scored(rng, n)[1]
    options = {"pos_label": y[0], "sample_weight": pick(rng, None, np.r_[1, rng.integers(4, size=n - 1)])}
    for name in ("roc_curve", "precision_recall_curve"):
        for drop in (True, False):
            agrees(name, y, score, drop_intermediate=drop, **options)


@given(rngs, sizes)
def test_areas(rng, n):
    (y, score), w = scored(rng, n), maybe_weights(rng, n)
    agrees("roc_auc_score", y, score, sample_weight=w)
    agrees("roc_auc_score", y, score, max_fpr=pick(rng, 0.1, 0.5, 1))
    agrees("average_precision_score", y, score, sample_weight=w, pos_label=pick(rng, 0, 1))
    agrees("auc", np.sort(score)[:: pick(rng, 1, -1)], rng.random(n))


@given(rngs, sizes)
def test_auc_and_counts_by_brute_force(rng, n):
    y, score = scored(rng, n)
    pairs = [(p > q) + (p == q) / 2 for p in score[y == 1] for q in score[y == 0]]
    assert tm.roc_auc_score(y, score) == pytest.approx(np.mean(pairs))
    thresholds, counts = tm.counts_at_thresholds(y, score)
    assert thresholds.tolist() == sorted(set(score), reverse=True)
    for t, *cells in zip(thresholds, counts.tp, counts.fp, counts.fn, counts.tn, strict=True):
        assert cells == [np.sum(((score >= t) == flagged) & (y == true)) for flagged in (1, 0) for true in (1, 0)]


@given(rngs)
def test_break_even_point_is_the_mean_over_all_orders_of_ties(rng):
    y, score = scored(rng, 5)[0], rng.integers(3, size=5)
    rankings = [sorted(order, key=lambda i: -score[i]) for order in permutations(range(5))]
    assert tm.break_even_point(y, score) == pytest.approx(np.mean([y[r[: y.sum()]].mean() for r in rankings]))


@given(rngs, sizes)
def test_many_classes(rng, n):
    y, p = np.r_[0, 1, 2, rng.integers(3, size=n)], rng.dirichlet([1, 1, 1], n + 3)
    w = pick(rng, None, rng.random(n + 3))
    for average in (None, "micro", "macro", "weighted"):
        agrees("roc_auc_score", y, p, multi_class="ovr", average=average, sample_weight=w)
        agrees("average_precision_score", y, p, average=average, sample_weight=w)
    agrees("roc_auc_score", y, p, multi_class="ovo", average=pick(rng, "macro", "weighted"))
    agrees("roc_auc_score", y % 2, p, multi_class="ovo", labels=[0, 1, 2])
    reordered = tm.roc_auc_score(y, p[:, [2, 0, 1]], multi_class="ovr", labels=[2, 0, 1])
    assert reordered == pytest.approx(tm.roc_auc_score(y, p, multi_class="ovr"))


@given(rngs, sizes)
def test_multilabel(rng, n):
    y, score, w = rng.integers(2, size=(n, 4)), rng.random((n, 4)).round(1), pick(rng, None, rng.random(n))
    for average in (None, "micro", "macro", "weighted", "samples"):
        agrees(pick(rng, "roc_auc_score", "average_precision_score"), y, score, average=average, sample_weight=w)


def test_curves_of_one_class():
    for name in ("roc_curve", "precision_recall_curve"):
        agrees(name, [0, 0], [0.2, 0.4])
        agrees(name, [1, 1], [0.2, 0.4])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tm.roc_auc_score([0, 1], [[0.8, 0.2], [0.3, 0.7]]), r"predict_proba\(X\)\[:, 1\]"),
        (lambda: tm.roc_auc_score([0, 1, 2], np.eye(3)), "multi_class"),
        (lambda: tm.roc_auc_score([0, 1, 2], 2 * np.eye(3), multi_class="ovr"), "sum to 1"),
        (lambda: tm.roc_auc_score([0, 1, 1], np.eye(3), multi_class="ovr"), "labels"),
        (lambda: tm.roc_auc_score([0, 1, 2], np.eye(3), multi_class="ovo", sample_weight=[1, 1, 1]), "sample_weight"),
        (lambda: tm.average_precision_score([0, 1, 2], [1, 2, 3]), "one column per class"),
        (lambda: tm.auc([0, 1e308], [1e308, 1e308]), "overflows"),
        (lambda: tm.roc_curve([0, 1, 2], [1, 2, 3]), "multiclass"),
        (lambda: tm.auc([0, 2, 1], [1, 1, 1]), "neither increasing nor decreasing"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()
