import numpy as np
import pytest
from sklearn import cluster, datasets, metrics

from tutorial_metrics.course.explorers.clusters import explore_cluster_count

X, _ = datasets.make_blobs(200, centers=4, random_state=0)
CLUSTERINGS = {k: cluster.AgglomerativeClustering(k).fit_predict(X) for k in range(2, 9)}


def test_every_frame_matches_scikit_learn():
    explorer = explore_cluster_count(X, reversed(CLUSTERINGS.values()))
    for frame, (k, labels) in zip(explorer.frames, CLUSTERINGS.items(), strict=True):
        expected = metrics.silhouette_samples(X, labels)
        assert frame.position == str(k)
        assert frame.readouts == {"Mean silhouette": f"{expected.mean():.3f}", "Negative bars": str(sum(expected < 0))}
        dots, (*bands, mean_line), (marker,) = frame.marks
        assert len({mark.colour for mark in dots}) == k
        for j, (points, band) in enumerate(zip(dots, bands, strict=True)):
            assert points.colour == band.colour
            np.testing.assert_allclose(np.c_[points.x, points.y], X[labels == j], rtol=1e-4)
            np.testing.assert_allclose(band.x[1:-1], np.sort(expected[labels == j]), rtol=1e-4)
        curve = explorer.panels[2].marks[0]
        assert mean_line.x[0] == marker.y[0] == curve.y[k - 2] == pytest.approx(expected.mean(), rel=1e-4)


def test_every_mark_lies_inside_its_panel_and_the_page_is_small():
    explorer = explore_cluster_count(X, CLUSTERINGS.values())
    for frame in explorer.frames:
        for panel, marks in zip(explorer.panels, frame.marks, strict=True):
            for mark in marks:
                assert panel.x_range[0] <= min(mark.x) and max(mark.x) <= panel.x_range[1]
                assert panel.y_range[0] <= min(mark.y) and max(mark.y) <= panel.y_range[1]
    assert len(explorer._repr_html_()) < 150_000


@pytest.mark.parametrize(
    ("points", "clusterings", "message"),
    [
        (np.c_[X, X], CLUSTERINGS.values(), "two columns"),
        (np.tile(X, (6, 1)), CLUSTERINGS.values(), "1,000 rows"),
        (X, [CLUSTERINGS[2]], "at least two arrays"),
        (X, CLUSTERINGS[2], "at least two arrays"),
        (X, [np.zeros(200), CLUSTERINGS[2]], "at least 2"),
    ],
)
def test_says_what_it_cannot_draw(points, clusterings, message):
    with pytest.raises(ValueError, match=message):
        explore_cluster_count(points, clusterings)
