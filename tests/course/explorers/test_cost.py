import numpy as np
import pytest
from sklearn import metrics

from tutorial_metrics.course.explorers.cost import explore_costs

RNG = np.random.default_rng(0)
P = RNG.integers(101, size=400) / 100  # many lie exactly on a threshold
Y = (RNG.random(400) < P).astype(int)


def test_every_frame_against_scikit_learn():
    explorer = explore_costs(Y, P)
    matrices = np.array([metrics.confusion_matrix(Y, k / 50 <= P) for k in range(51)])
    assert [frame.position for frame in explorer.frames] == [str(cost) for cost in range(1, 50)]
    for cost_fn, frame in enumerate(explorer.frames, start=1):
        cost_fp = 50 - cost_fn
        costs = (matrices * [[0, cost_fp], [cost_fn, 0]]).sum(axis=(1, 2)) / len(Y)
        threshold = cost_fp / (cost_fp + cost_fn)
        assert frame.readouts == {
            "Cost of a false alarm": str(cost_fp),
            "Formula": f"{threshold:.2f}",
            "Cheapest": f"{costs.argmin() / 50:.2f}",
            "Gap in cost": f"{costs[cost_fp] - costs.min():.2f}",
        }
        (flag, leave, crossing), (curve, _, cheapest) = frame.marks
        assert crossing.x[0] == pytest.approx(threshold)
        assert np.interp(threshold, flag.x, flag.y) == pytest.approx(np.interp(threshold, leave.x, leave.y))
        assert curve.y == pytest.approx(costs, rel=1e-4) and cheapest.y == [min(curve.y)]
        assert max(curve.y) <= explorer.panels[1].y_range[1]


def test_starts_at_the_lessons_prices_and_is_small():
    explorer = explore_costs(Y, P)
    assert explorer.frames[explorer.start].readouts["Formula"] == "0.20"
    assert len(explorer._repr_html_()) < 150_000


def test_takes_named_classes_and_refuses_scores_that_are_not_probabilities():
    named = explore_costs(np.where(Y == 1, "lost", "on time"), P, pos_label="lost")
    assert named.frames == explore_costs(Y, P).frames
    with pytest.raises(ValueError, match="y_prob"):
        explore_costs(Y, 3 * P)
