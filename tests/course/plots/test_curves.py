import numpy as np
from sklearn import metrics

from tutorial_metrics.course.plots.curves import plot_pair_grid, plot_pr, plot_ranked, plot_roc, plot_score_histograms

Y = np.array([1, 1, 0, 1, 0, 1, 0, 0, 0])
SCORE = np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.4, 0.3, 0.2, 0.1])


def test_roc_draws_the_curve_over_one_diagonal():
    ax = plot_roc(Y, -SCORE, ax=plot_roc(Y, SCORE, "mine"))
    diagonal, curve, _ = ax.lines
    assert diagonal.get_xydata().tolist() == [[0, 0], [1, 1]]
    np.testing.assert_allclose(curve.get_data(), metrics.roc_curve(Y, SCORE)[:2])
    assert [text.get_text() for text in ax.get_legend().texts] == ["mine (AUC 0.825)", "AUC 0.175"]


def test_the_area_under_the_drawn_steps_is_average_precision():
    baseline, curve = plot_pr(Y, SCORE).lines
    recall, precision = curve.get_path().vertices.T
    assert np.isclose(-np.trapezoid(precision, recall), metrics.average_precision_score(Y, SCORE))
    assert np.isclose(baseline.get_ydata()[0], 4 / 9)


def test_histograms_hold_each_class():
    negatives, positives = plot_score_histograms(Y, SCORE, bins=2).containers
    assert negatives.datavalues.tolist() == [3, 2] and positives.datavalues.tolist() == [1, 3]


def test_ranked_row_is_sorted_and_cut_after_the_flagged():
    ax = plot_ranked([0, 1, 1], [0.5, 0.1, 0.9], threshold=0.5)
    assert ax.collections[0].get_offsets()[:, 0].tolist() == [0, 2]
    assert ax.lines[0].get_xdata()[0] == 1.5


def test_pair_grid_tiles_average_to_the_auc():
    assert np.isclose(plot_pair_grid(Y, SCORE).collections[0].get_array().mean(), 0.825)
