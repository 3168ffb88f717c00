import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from tutorial_metrics.course.data import inbox
from tutorial_metrics.course.explorers.threshold import explore_threshold

Y, SCORE = inbox()


@pytest.mark.parametrize("scores", [SCORE, SCORE**20, SCORE * 1e-9, SCORE * 1e3 + 1.7e9, -SCORE * 850, SCORE * 0])
def test_every_frame_shows_the_values_at_the_threshold_it_names(scores):
    explorer = explore_threshold(Y, scores)
    for frame in explorer.frames:
        flagged = scores >= float(frame.position)
        assert frame.readouts["Recall (TPR)"] == f"{metrics.recall_score(Y, flagged):.3f}"
        assert frame.readouts["Precision"] == (f"{Y[flagged].mean():.3f}" if flagged.any() else "undefined")
        counts = [int(mark.label.split()[1]) for mark in frame.marks[1]]
        assert counts == metrics.confusion_matrix(Y, flagged).ravel().tolist()
    assert [explorer.frames[end].readouts["FPR"] for end in (0, -1)] == ["1.000", "0.000"]
    assert "<img" in explorer._repr_html_()


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_a_score_equal_to_the_threshold_is_flagged_in_any_precision(dtype):
    scores = np.array([0.1, 0.2, 0.7, 0.9, 0.9], dtype)
    frames = {frame.position: frame for frame in explore_threshold([0, 1, 1, 1, 1], scores).frames}
    assert [frames[at].readouts["Recall (TPR)"] for at in ("0.2", "0.7", "0.9")] == ["1.000", "0.750", "0.500"]


def test_a_million_samples_stay_small():
    rng = np.random.default_rng(0)
    y = rng.integers(2, size=1_000_000)
    assert len(explore_threshold(y, y + rng.normal(size=len(y)))._repr_html_().encode()) < 1_000_000


def test_class_names_stay_text():
    names = pd.Series(np.where(Y, "<b>'&\"</b>", r"$\oops$"))
    html = explore_threshold(names, list(SCORE), pos_label="<b>'&\"</b>")._repr_html_()
    assert "<b>" not in html and "&lt;b&gt;&#39;&amp;" in html


@pytest.mark.parametrize(
    ("labels", "cause"), [(np.where(Y, "a", "b"), "pos_label"), (Y * 0, "one class"), (Y[1:], "lengths")]
)
def test_bad_input(labels, cause):
    with pytest.raises(ValueError, match=cause):
        explore_threshold(labels, SCORE)
