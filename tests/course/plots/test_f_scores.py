import numpy as np
import pytest
from sklearn import metrics

from tutorial_metrics import counts_at_thresholds
from tutorial_metrics.course.data import inbox
from tutorial_metrics.course.plots.f_scores import best_fbeta, iso_f_curve, plot_best_fbeta, plot_mean_contours


@pytest.mark.parametrize("beta", [0.1, 1, 2])
@pytest.mark.parametrize("level", [0.05, 0.8, 1])
def test_an_iso_curve_keeps_its_level_from_edge_to_edge(level, beta):
    r, p = iso_f_curve(level, beta)
    np.testing.assert_allclose((1 + beta**2) * p * r / (beta**2 * p + r), level)
    np.testing.assert_allclose([p[0], r[-1]], 1)


def test_of_equal_scores_the_highest_threshold_is_best():
    _, counts = counts_at_thresholds([1, 0, 0, 1], [4, 3, 2, 1])
    assert counts.fbeta()[0] == counts.fbeta()[3] and best_fbeta(counts, 1) == 0


def test_contours_follow_the_mean_with_recall_across():
    lines = plot_mean_contours(lambda p, r: 0.25 * p + 0.75 * r).collections[1]
    for level, path in zip(lines.levels, lines.get_paths(), strict=True):
        np.testing.assert_allclose(path.vertices @ [0.75, 0.25], level, atol=1e-6)


def test_the_dot_is_the_best_threshold():
    y, score = inbox()
    best = max(score, key=lambda t: metrics.fbeta_score(y, score >= t, beta=2))
    ax = plot_best_fbeta(y, score, 2)
    expected = [metrics.recall_score(y, score >= best), metrics.precision_score(y, score >= best)]
    np.testing.assert_allclose(ax.lines[-1].get_xydata(), [expected])
    assert ax.get_title() == "β = 2\n0.893 at threshold 0.40"
