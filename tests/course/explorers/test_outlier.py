import numpy as np
import pytest
from sklearn import metrics

from tutorial_metrics.course.explorers.outlier import explore_outlier

EXPLORER = explore_outlier()


@pytest.mark.parametrize("frame", EXPLORER.frames, ids=lambda frame: frame.position)
def test_readouts_and_dots_equal_scikit_learn_on_the_drawn_points(frame):
    others, late = EXPLORER.panels[0].marks[1], frame.marks[0][1]
    y, y_hat = np.array(others.y + late.y), np.array(others.x + late.x)
    assert np.abs(y - y_hat).tolist() == [2] * 19 + [int(frame.position)]
    mae, rmse = metrics.mean_absolute_error(y, y_hat), metrics.root_mean_squared_error(y, y_hat)
    median, r2 = metrics.median_absolute_error(y, y_hat), metrics.r2_score(y, y_hat)
    assert frame.readouts == {"MAE": f"{mae:.2f}", "RMSE": f"{rmse:.2f}", "MedAE": f"{median:.2f}", "R²": f"{r2:.3f}"}
    assert [dot.y[0] for dot in (*frame.marks[1], *frame.marks[2])] == pytest.approx([mae, rmse, median, r2], 1e-4)


def test_every_mark_stays_inside_its_panel():
    for frame in EXPLORER.frames:
        for panel, moving in zip(EXPLORER.panels, frame.marks, strict=True):
            for mark in (*panel.marks, *moving):
                assert panel.x_range[0] <= min(mark.x) and max(mark.x) <= panel.x_range[1]
                assert panel.y_range[0] <= min(mark.y) and max(mark.y) <= panel.y_range[1]


def test_is_small_enough_for_a_notebook():
    assert len(EXPLORER._repr_html_()) < 150_000
