import pytest
from scipy.stats import norm

from tutorial_metrics.course.data import inbox
from tutorial_metrics.course.explorers.roc import explore_roc_steps, explore_separation


def test_each_step_counts_the_samples_at_or_above_its_threshold():
    y, score = inbox()
    frames = explore_roc_steps(y, score).frames
    assert len(frames) == len(set(score)) + 1
    for frame in frames:
        flagged = score >= float(frame.readouts["Threshold"])
        assert (int(frame.readouts["TP"]), int(frame.readouts["FP"])) == (y[flagged].sum(), (1 - y)[flagged].sum())
        dot = frame.marks[1][1]
        assert dot.x + dot.y == pytest.approx([flagged[y == 0].mean(), flagged[y == 1].mean()], abs=1e-5)


def test_the_auc_of_two_bells_follows_the_closed_form():
    for frame in explore_separation().frames:
        assert float(frame.readouts["AUC"]) == pytest.approx(norm.cdf(float(frame.position) / 2**0.5), abs=1e-3)
