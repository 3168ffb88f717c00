from collections import Counter

from matplotlib.colors import to_hex

from tutorial_metrics.course.plots.partitions import (
    plot_cluster_entropies,
    plot_contingency,
    plot_pair_kinds,
    plot_pairs_together,
)
from tutorial_metrics.course.style import CELL_COLOURS, INK

REFERENCE, CLUSTERING, NAMES = [0, 0, 0, 1, 1], [0, 0, 1, 1, 2], "PQRST"


def colour_of_each_pair(ax):
    name_at = {tuple(text.get_position()): text.get_text() for text in ax.texts}
    return {
        "".join(name_at[tuple(end)] for end in line.get_xydata()): to_hex(line.get_color()).upper() for line in ax.lines
    }


def test_dark_lines_join_the_samples_that_share_a_label():
    pairs = colour_of_each_pair(plot_pairs_together(REFERENCE, NAMES))
    assert len(pairs) == 10
    assert {pair for pair, colour in pairs.items() if colour == INK} == {"PQ", "PR", "QR", "ST"}


def test_each_pair_has_its_letter_and_the_colour_of_its_cell():
    ax = plot_pair_kinds(REFERENCE, CLUSTERING, NAMES)
    cells = {"TP": "PQ", "FP": "RS", "FN": "PR QR ST", "TN": "PS PT QS QT RT"}
    assert colour_of_each_pair(ax) == {pair: CELL_COLOURS[cell] for cell in cells for pair in cells[cell].split()}
    assert "".join(text.get_text() for text in ax.texts[5:]) == "acddcddbdc"


def test_piles_hold_each_cluster_over_its_entropy():
    ax = plot_cluster_entropies(REFERENCE, CLUSTERING)
    assert [Counter(dots.get_offsets()[:, 0]) for dots in ax.collections] == [{0: 3, 1: 2, 2: 1}, {0: 2, 2: 1, 3: 1}]
    assert [label.get_text().split()[-1] for label in ax.get_xticklabels()] == ["0.673", "0.000", "0.693", "0.000"]


def test_contingency_need_not_be_square():
    ax = plot_contingency(list("xxxyy"), CLUSTERING)
    assert ax.collections[0].get_array().tolist() == [[2, 1, 0], [0, 1, 1]]
    assert [label.get_text() for label in ax.get_yticklabels()] == ["x", "y"]
    assert [label.get_text() for label in ax.get_xticklabels()] == ["0", "1", "2"]
