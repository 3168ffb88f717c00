from matplotlib.colors import to_hex

from tutorial_metrics.course.plots.outcomes import plot_outcomes, plot_piles
from tutorial_metrics.course.style import CELL_COLOURS


def test_each_sample_lies_in_the_row_of_its_truth_and_the_column_of_its_prediction():
    y_true, y_pred = [1, 0, 0, 1, *[0] * 8], [1, 1, 0, 1, *[0] * 8]  # one pile is empty and one is crowded
    ax = plot_piles(y_true, y_pred, ["no", "yes"])
    places = {int(text.get_text()): text.get_position() for text in ax.texts if text.get_text().isdigit()}
    assert [round(places[number][1]) for number in range(1, 13)] == y_true
    assert [round(places[number][0]) for number in range(1, 13)] == y_pred
    assert ax.yaxis_inverted() and (ax.get_ylabel(), ax.get_xlabel()) == ("True class", "Predicted class")


def test_outcomes_have_the_name_and_colour_of_their_cell():
    ax = plot_outcomes([[1, 2], [3, 4], [5, 6], [7, 8]], [1, 0, 1, 0], [1, 1, 0, 0])
    drawn = {dots.get_label(): dots.get_offsets().tolist() for dots in ax.collections}
    assert drawn == {"TP": [[1, 2]], "FP": [[3, 4]], "FN": [[5, 6]], "TN": [[7, 8]]}
    assert {dots.get_label(): to_hex(dots.get_facecolor()[0]).upper() for dots in ax.collections} == CELL_COLOURS
