import pytest

from tutorial_metrics import ConfusionCounts
from tutorial_metrics.course.plots.rates import plot_crowd, plot_denominator, plot_two_groups

COUNTS = ConfusionCounts(tp=4, fp=2, fn=1, tn=5)


def texts_inside(patch, ax):
    return sorted(text.get_text() for text in ax.texts if patch.get_bbox().contains(*text.get_position()))


def test_each_box_holds_its_group():
    ax = plot_two_groups(COUNTS)
    real, flagged = (texts_inside(box, ax) for box in ax.patches)
    assert real == ["FN", "Really positive: 5", *["TP"] * 4]
    assert flagged == ["FP", "FP", "Flagged: 6", *["TP"] * 4]


@pytest.mark.parametrize(
    ("rate", "cells"),
    [("precision", ["FP\n2", "TP\n4"]), ("recall", ["FN\n1", "TP\n4"]), ("specificity", ["FP\n2", "TN\n5"])],
)
def test_the_denominator_is_framed_and_the_rest_faded(rate, cells):
    ax = plot_denominator(COUNTS, rate)
    faded, framed = (texts_inside(patch, ax) for patch in ax.patches)
    assert framed == cells and len({*faded, *framed}) == 4


def test_the_crowd_has_one_place_for_each_sample():
    ax = plot_crowd(ConfusionCounts(tp=9, fp=99, fn=1, tn=891))
    groups = [collection.get_offsets() for collection in ax.collections]
    assert [len(group) for group in groups] == [9, 1, 99, 891]
    assert len({tuple(place) for group in groups for place in group}) == 1000
