from math import log

import numpy as np
import pytest
from hypothesis import given

import tutorial_metrics as tm
from tests.oracles import agrees, maybe_weights, pick, rngs, sizes


@given(rngs, sizes)
def test_two_classes(rng, n):
    y, p, w = np.r_[0, 1, rng.integers(2, size=n - 2)], rng.random(n).round(pick(rng, 1, 6)), maybe_weights(rng, n)
    table = pick(rng, p, np.c_[1 - p, p])
    agrees("log_loss", y, table, sample_weight=w, normalize=pick(rng, True, False))
    agrees("brier_score_loss", y, table, sample_weight=w, scale_by_half=pick(rng, "auto", True, False))
    agrees("brier_score_loss", y, p, pos_label=0)
    agrees("brier_score_loss", y, p, labels=[1, 0])
    for strategy in ("uniform", "quantile"):
        agrees("calibration_curve", y, p, n_bins=pick(rng, 1, 5, 10), strategy=strategy, pos_label=pick(rng, None, 0))


@given(rngs, sizes)
def test_many_classes(rng, n):
    y, p, w = rng.integers(3, size=n), rng.dirichlet([0.3] * 3, n), maybe_weights(rng, n)
    for name in ("log_loss", "brier_score_loss"):
        agrees(name, y, p, labels=[0, 1, 2], sample_weight=w)
        agrees(name, np.eye(3, dtype=int)[y], p)
        metric = getattr(tm, name)
        assert metric(y, p[:, [1, 2, 0]], labels=[1, 2, 0]) == pytest.approx(metric(y, p, labels=[0, 1, 2]))


@given(rngs, sizes)
def test_calibration_error_by_brute_force(rng, n):
    y, p = rng.integers(2, size=n), rng.random(n)
    gaps = [abs(np.sum((y - p)[(p * 4).astype(int) == b])) for b in range(4)]
    assert tm.expected_calibration_error(y, p, n_bins=4) == pytest.approx(sum(gaps) / n)


def test_certainty_is_clipped_as_in_float64():
    assert tm.log_loss([0, 1], np.float32([1, 1])) == pytest.approx(52 * log(2) / 2)


def test_one_column_belongs_to_the_second_of_labels():
    with pytest.warns(UserWarning, match="second of labels, 'a'"):
        assert tm.log_loss(["b", "b"], [0.2, 0.2], labels=["b", "a"]) == pytest.approx(-log(0.8))


def test_a_lone_unusual_label_is_not_taken_as_positive_silently():
    with pytest.warns(UserWarning, match="greater, 2"):
        assert tm.brier_score_loss([2, 2], [0.5, 1]) == 0.125


def test_rows_that_do_not_sum_to_one_warn():
    with pytest.warns(UserWarning, match="sum to 1"):
        assert tm.log_loss([0, 1], [[0.5, 0.1], [0.1, 0.5]]) == pytest.approx(log(2))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tm.log_loss([0, 1], [-2, 3]), "between 0 and 1"),
        (lambda: tm.brier_score_loss([0, 1], np.eye(2), pos_label=7), "pos_label"),
        (lambda: tm.log_loss([1, 1], [0.5, 0.5]), "labels"),
        (lambda: tm.log_loss([0, 1, 2], [0.5] * 3), "one column per class"),
        (lambda: tm.log_loss([0, 5], np.eye(2), labels=[0, 1]), "missing from labels"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()
