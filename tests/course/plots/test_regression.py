from tutorial_metrics.course.plots.regression import plot_error_squares, plot_gaps, plot_predictions, plot_residuals

Y, Y_HAT = [10, 20, 30], [12, 20, 26]


def stems(ax):
    return [segment.tolist() for segment in ax.collections[0].get_segments()]


def test_true_values_are_joined_to_the_diagonal():
    ax = plot_predictions(Y, Y_HAT)
    assert ax.collections[1].get_offsets().tolist() == [[12, 10], [20, 20], [26, 30]]
    assert stems(ax)[0] == [[12, 12], [12, 10]]
    assert ax.get_xlim() == ax.get_ylim() == (9, 31)


def test_a_residual_is_true_minus_predicted():
    ax = plot_residuals(Y, Y_HAT)
    assert ax.collections[1].get_offsets().tolist() == [[12, -2], [20, 0], [26, 4]]
    assert sum(ax.get_ylim()) == 0


def test_gaps_run_from_the_prediction_to_the_truth():
    assert stems(plot_gaps(Y, Y_HAT)) == [[[1, 12], [1, 10]], [[2, 20], [2, 20]], [[3, 26], [3, 30]]]


def test_the_squares_have_the_squared_errors_as_areas():
    ax = plot_error_squares(Y, Y_HAT)
    assert [square.get_width() * square.get_height() for square in ax.patches] == [4, 0, 16]
    assert [text.get_text() for text in ax.texts] == ["2² = 4", "0² = 0", "4² = 16"]


def test_perfect_predictions_can_be_drawn():
    assert plot_residuals(Y, Y).get_ylim() == (-1, 1)
    assert plot_error_squares(Y, Y).get_ylim()[1] > 0
