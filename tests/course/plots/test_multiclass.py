import numpy as np
import pytest
from matplotlib.colors import to_rgba

from tutorial_metrics.course.plots.multiclass import plot_one_vs_rest, plot_votes
from tutorial_metrics.course.style import CELL_COLOURS


def test_each_cell_is_named_and_coloured_for_its_part():
    ax = plot_one_vs_rest(np.arange(9).reshape(3, 3), "abc", 1)
    parts = ["TN", "FP", "TN", "FN", "TP", "FN", "TN", "FP", "TN"]
    assert [text.get_text() for text in ax.texts] == [f"{part}\n{count}" for count, part in enumerate(parts)]
    mesh = ax.collections[0]
    np.testing.assert_allclose(mesh.to_rgba(mesh.get_array().ravel()), [to_rgba(CELL_COLOURS[p]) for p in parts])
    assert ax.get_title() == "Positive: b"


def test_the_area_of_the_bars_is_the_average():
    ax = plot_votes([0.9, 0.5, 0], [6, 3, 1], "abc")
    assert [bar.get_x() for bar in ax.patches] == pytest.approx([0, 0.6, 0.9])
    assert sum(bar.get_width() * bar.get_height() for bar in ax.patches) == pytest.approx(0.69)
    assert ax.lines[-1].get_ydata()[0] == pytest.approx(0.69)
    assert [text.get_text() for text in ax.get_legend().texts] == ["Average 0.690"]
