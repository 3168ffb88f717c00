import numpy as np
import pytest
from scipy.stats import norm
from sklearn import metrics

from tutorial_metrics.course.data import bell_scores
from tutorial_metrics.course.explorers.prevalence import explore_prevalence

EXPLORER = explore_prevalence()
each_frame = pytest.mark.parametrize("frame", EXPLORER.frames, ids=lambda frame: frame.position)


def samples(frame):
    prevalence = float(frame.position.removesuffix("%")) / 100
    y, score = bell_scores(500, round(500 * (1 - prevalence) / prevalence), 2)
    assert y.mean() == pytest.approx(prevalence)
    return y, score


@each_frame
def test_readouts_equal_scikit_learn(frame):
    y, score = samples(frame)
    flagged = y[score >= 1]
    assert frame.readouts == {
        "AUC": f"{metrics.roc_auc_score(y, score):.3f}",
        "AP": f"{metrics.average_precision_score(y, score):.3f}",
        "TP": f"{np.sum(flagged == 1):,}",
        "FP": f"{np.sum(flagged == 0):,}",
        "Precision": f"{flagged.mean():.3f}",
    }


@each_frame
def test_the_marks_show_what_the_readouts_say(frame):
    (roc, roc_dot), (chance, pr, pr_dot) = frame.marks
    assert np.trapezoid(roc.y, roc.x) == pytest.approx(float(frame.readouts["AUC"]), abs=0.003)
    assert np.trapezoid(pr.y, pr.x) == pytest.approx(float(frame.readouts["AP"]), abs=0.006)
    assert roc_dot.x + roc_dot.y == pytest.approx([norm.sf(2), 0.5], abs=0.001)
    assert pr_dot.x + pr_dot.y == pytest.approx([0.5, float(frame.readouts["Precision"])], abs=0.001)
    assert chance.y == pytest.approx([samples(frame)[0].mean()] * 2)


def test_is_small_enough_for_a_notebook():
    assert len(EXPLORER._repr_html_()) < 150_000
