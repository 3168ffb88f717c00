import warnings

import numpy as np
import pytest
from hypothesis import assume, given
from scipy import stats
from sklearn import metrics
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint

import tutorial_metrics as tm
from tests.oracles import pick, rngs, sizes


@given(rngs, sizes)
def test_wilson_against_statsmodels(rng, n):
    k, confidence = rng.integers(n + 1), pick(rng, 0.5, 0.95, 0.999)
    interval = tm.wilson_interval(np.uint8(k), np.uint8(n), confidence=confidence)
    assert interval == pytest.approx((k / n, *proportion_confint(k, n, 1 - confidence, "wilson")), abs=1e-12)
    assert 0 <= interval.low <= interval.estimate <= interval.high <= 1


@pytest.mark.parametrize("arguments", [(5, 4), (-1, 4), (0, 0), (0.9, 100), (np.nan, 4), ("3", 4)])
def test_wilson_refuses_what_is_not_a_count(arguments):
    with pytest.raises(ValueError, match="^(successes|n) "):
        tm.wilson_interval(*arguments)


@given(rngs, sizes)
def test_mcnemar_against_statsmodels(rng, n):
    y, a, b = rng.integers(3, size=(3, n))
    assume(((a == y) != (b == y)).any())
    options = {"exact": pick(rng, True, False), "correction": pick(rng, True, False)}
    expected = mcnemar(metrics.confusion_matrix(a == y, b == y, labels=[True, False]), **options)
    assert tm.mcnemar_test(y, a, b, **options) == pytest.approx((expected.statistic, expected.pvalue))


@given(rngs, sizes)
def test_delong_by_brute_force(rng, n):
    y, (a, b) = np.r_[0, 0, 1, 1, rng.integers(2, size=n)], rng.integers(5, size=(2, n + 4))
    grid_a, grid_b = ((np.sign(s[y == 1, None] - s[y == 0]) + 1) / 2 for s in (a, b))

    def error(grid):
        return np.hypot(stats.sem(grid.mean(axis=0)), stats.sem(grid.mean(axis=1)))

    assume(min(error(grid_a), error(grid_a - grid_b)) > 1e-9)
    ends = np.clip(stats.norm.interval(0.9, grid_a.mean(), error(grid_a)), 0, 1)
    assert tm.delong_interval(y, a, confidence=0.9) == pytest.approx((metrics.roc_auc_score(y, a), *ends))
    z = (grid_a - grid_b).mean() / error(grid_a - grid_b)
    assert tm.delong_test(y, a, b) == pytest.approx((z, 2 * stats.norm.sf(abs(z))))


@given(rngs, sizes)
def test_corrected_t_is_the_paired_t_shrunk(rng, n):
    a, b = rng.random((2, n))
    t = stats.ttest_rel(a, b).statistic / np.sqrt(1 + n * 20 / 80)
    assert tm.corrected_ttest(a, b, n_train=80, n_test=20) == pytest.approx((t, 2 * stats.t.sf(abs(t), n - 1)))


@pytest.mark.filterwarnings("error")
def test_identical_models_give_p_of_one():
    y, scores = [0, 1, 0, 1, 1], [1, 1, 0, 0, 1]
    assert tm.mcnemar_test(y, scores, scores, exact=False).pvalue == 1
    assert tm.delong_test(y, scores, scores).pvalue == 1
    assert tm.corrected_ttest(scores, scores, n_train=4, n_test=1).pvalue == 1


def test_bootstrap_is_close_to_scipys_and_reproducible():
    y, y_hat = np.random.default_rng(0).normal(size=(2, 200))
    interval = tm.bootstrap_interval(tm.mean_absolute_error, y, y_hat, random_state=1)
    expected = stats.bootstrap([abs(y - y_hat)], np.mean, method="percentile", rng=0).confidence_interval
    assert interval[1:] == pytest.approx(expected, abs=0.01)  # three times the noise of 2,000 resamples
    assert interval == tm.bootstrap_interval(tm.mean_absolute_error, y, y_hat, random_state=1)


@pytest.mark.parametrize("metric", [tm.roc_auc_score, metrics.roc_auc_score, tm.recall_score, tm.log_loss])
def test_bootstrap_says_once_how_many_resamples_it_left_out(metric):
    y, rng = np.array([1, 0, 0, 0, 0, 0, 0, 0]), np.random.default_rng(0)
    without_positive = sum(not y[rng.integers(8, size=8)].any() for _ in range(50))
    with warnings.catch_warnings(record=True, action="always") as caught:
        interval = tm.bootstrap_interval(metric, y, y, n_resamples=50, random_state=0)
    (warning,) = caught
    assert f"undefined on {without_positive} of 50" in str(warning.message)
    assert interval.low == pytest.approx(interval.estimate)


def test_bootstrap_gives_a_metric_of_your_own_clean_input():
    def bias(y, y_hat):
        return np.mean(y - y_hat)

    assert tm.bootstrap_interval(bias, np.uint8([1, 2]), np.uint8([[2], [3]]), n_resamples=5) == (-1, -1, -1)
    with pytest.raises(ValueError, match="y_true has missing"):
        tm.bootstrap_interval(bias, [1, np.nan], [1, 2])


def test_bootstrap_needs_one_number():
    with pytest.raises(ValueError, match="one number"):
        tm.bootstrap_interval(tm.confusion_matrix, [0, 1], [0, 1])
