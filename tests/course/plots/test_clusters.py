import numpy as np
import pytest
from sklearn import datasets, metrics

from tutorial_metrics.course.plots.clusters import (
    plot_cluster_distance,
    plot_clusters,
    plot_on_a_line,
    plot_silhouettes,
)

POINTS, LABELS = [[0, 0], [3, 0], [0, 4], [9, 0], [13, 2]], [0, 0, 0, 1, 1]


def test_each_cluster_is_drawn_on_equal_scales():
    ax = plot_clusters(POINTS, LABELS)
    assert [dots.get_offsets().tolist() for dots in ax.collections] == [POINTS[:3], POINTS[3:]]
    assert ax.get_aspect() == 1


def test_a_line_of_points_marks_the_centroids():
    ax = plot_on_a_line([[0], [1], [5], [8], [10]], LABELS)
    assert [line.get_xdata()[0] for line in ax.lines] == [2, 9]


@pytest.mark.parametrize(
    ("kind", "segments", "length"),
    [
        ("avg", [[[0, 0], [3, 0]], [[0, 0], [0, 4]], [[3, 0], [0, 4]]], "4.00"),
        ("diam", [[[3, 0], [0, 4]]], "5.00"),
        ("d_min", [[[3, 0], [9, 0]]], "6.00"),
        ("d_cen", [[[1, 4 / 3], [11, 1]]], "10.01"),
    ],
)
def test_a_distance_is_drawn_between_the_points_that_define_it(kind, segments, length):
    ax = plot_cluster_distance(POINTS, LABELS, kind)
    np.testing.assert_allclose([line.get_xydata() for line in ax.lines], segments)
    assert ax.texts[0].get_text().endswith(f"= {length}$")


def test_silhouette_plot_has_one_sorted_bar_for_each_point():
    X, species = datasets.load_iris(return_X_y=True)
    expected = metrics.silhouette_samples(X, species)
    ax = plot_silhouettes(X, species)
    bands = [patch.get_data() for patch in ax.patches]
    np.testing.assert_allclose([band.values for band in bands], [np.sort(expected[species == k]) for k in range(3)])
    assert (np.diff(np.concatenate([band.edges for band in bands])) > 0).all()
    assert ax.lines[-1].get_xdata()[0] == pytest.approx(expected.mean())
    assert ax.get_xlim()[0] < expected.min()
