import numpy as np
import pytest
from sklearn import metrics

from tutorial_metrics.course.data import bell_scores, inbox
from tutorial_metrics.course.explorers.beta import explore_beta

Y, SCORE = inbox()
TIED = np.array([1, 0, 1, 1, 0, 0, 1, 0]), np.array([0.9, 0.9, 0.7, 0.5, 0.5, 0.5, 0.2, 0.1])


@pytest.mark.parametrize(("y", "score"), [(Y, SCORE), TIED, (Y, np.full(12, 0.5)), (Y, Y)])
def test_each_frame_shows_the_best_of_all_thresholds(y, score):
    for frame in explore_beta(y, score).frames:
        beta = float(frame.position)
        tried = {
            t: metrics.precision_recall_fscore_support(y, score >= t, beta=beta, average="binary") for t in set(score)
        }
        best = max(tried, key=lambda t: (round(tried[t][2], 12), t))
        precision, recall, f, _ = tried[best]
        assert frame.readouts == {
            "Best threshold": f"{best:g}",
            "Precision": f"{precision:.3f}",
            "Recall": f"{recall:.3f}",
            "F-beta": f"{f:.3f}",
        }
        iso, dot = frame.marks[0]
        assert dot.x + dot.y == pytest.approx([recall, precision], abs=1e-4)
        r, p = np.array([iso.x, iso.y])
        np.testing.assert_allclose((1 + beta**2) * p * r / (beta**2 * p + r), f, rtol=2e-4)


def test_the_drawn_steps_have_the_area_of_average_precision():
    (curve,) = explore_beta(*TIED).panels[0].marks
    assert np.trapezoid(curve.y, curve.x) == pytest.approx(metrics.average_precision_score(*TIED), abs=1e-4)


def test_text_labels_take_a_positive_class():
    named = explore_beta(np.where(Y == 1, "ill", "well"), SCORE, pos_label="ill")
    assert named.frames == explore_beta(Y, SCORE).frames


def test_scores_far_from_zero_are_drawn_rescaled_and_read_in_their_own_unit():
    explorer = explore_beta(Y, 1.7e9 + SCORE * 1000)
    frame = explorer.frames[explorer.start]
    assert frame.readouts["Best threshold"] == "1700000600"
    assert frame.marks[1][-1].x == pytest.approx([(0.6 - 0.05) / 0.9], abs=1e-4)


@pytest.mark.parametrize("label", [0, 1])
def test_one_class_is_refused(label):
    with pytest.raises(ValueError, match="one class"):
        explore_beta([label] * 3, [0.1, 0.2, 0.3])


def test_size_does_not_grow_with_the_data():
    assert len(explore_beta(*bell_scores(5_000, 50_000, 2))._repr_html_()) < 150_000
