import numpy as np
import pytest
from sklearn.model_selection import GroupKFold, KFold, StratifiedKFold, TimeSeriesSplit

from tutorial_metrics.course.plots.folds import fold_legend, plot_folds, plot_score_strips

Y, GROUPS = np.repeat([0, 1], 6), np.array(list("aabbbcddeeef"))


def tiles(ax, part):
    return [tile for tile in ax.patches if tile.get_gid() == part]


@pytest.mark.parametrize("splitter", [KFold, StratifiedKFold, GroupKFold, TimeSeriesSplit])
def test_there_is_a_tile_for_each_sample_that_a_split_uses(splitter):
    splits = list(splitter(3).split(Y, Y, GROUPS if splitter is GroupKFold else None))
    ax = plot_folds(iter(splits), Y, GROUPS)
    for side, (part, key) in enumerate(zip(("train", "test"), fold_legend(), strict=False)):
        drawn = [tuple(np.round(tile.get_center())) for tile in tiles(ax, part)]
        assert drawn == [(sample, k) for k, split in enumerate(splits, 1) for sample in split[side]]
        assert {tile.get_facecolor() for tile in tiles(ax, part)} == {key.get_facecolor()}


def test_classes_and_groups_are_written_above_the_splits_only_if_given():
    ax = plot_folds(KFold(2).split(Y), Y, GROUPS)
    assert "".join(text.get_text() for text in ax.texts) == "−" * 6 + "+" * 6 + "".join(GROUPS)
    assert [label.get_text() for label in ax.get_yticklabels()] == ["Class", "Group", "Split 1", "Split 2"]
    assert not plot_folds(KFold(2).split(Y)).texts


def test_a_strip_holds_every_score_and_marks_their_mean():
    scores = {"a": [0.9, 0.5, 0.4], "b": [0.2, 0.2]}
    ax = plot_score_strips(scores, "AUC")
    for row, (values, dots, mean) in enumerate(zip(scores.values(), ax.collections, ax.lines, strict=True)):
        x, y = np.asarray(dots.get_offsets()).T
        assert x.tolist() == sorted(values) and np.all(np.abs(y - row) < 0.5) and len(set(y)) == len(values)
        assert np.allclose(mean.get_xdata(), np.mean(values))
