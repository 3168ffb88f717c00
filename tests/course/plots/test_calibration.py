import numpy as np
import pytest
from sklearn.calibration import calibration_curve

from tutorial_metrics.course.plots.calibration import plot_reliability


@pytest.mark.parametrize("strategy", ["uniform", "quantile"])
def test_predicted_is_across_and_observed_is_up(strategy):
    rng = np.random.default_rng(0)
    p = rng.random(200)
    y = rng.random(200) < p**2
    observed, predicted = calibration_curve(y, p, n_bins=4, strategy=strategy)
    line = plot_reliability(y, p, n_bins=4, strategy=strategy).lines[-1]
    assert np.allclose(line.get_xydata(), np.c_[predicted, observed])


def test_two_models_share_one_diagonal():
    ax = plot_reliability([0, 1], [0.2, 0.8], "A")
    plot_reliability([0, 1], [0.4, 0.6], "B", ax=ax, marker="s")
    assert len(ax.lines) == 3 and [text.get_text() for text in ax.get_legend().texts] == ["A", "B"]
