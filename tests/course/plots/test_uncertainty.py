from tutorial_metrics.course.plots.uncertainty import plot_intervals, plot_rates, plot_repeated_intervals


def test_named_intervals_read_from_the_top_down():
    ax = plot_intervals({"a": (0.5, 0.4, 0.7), r"$\oops$": (0.8, 0.6, 0.9)}, "Accuracy")
    assert [line.tolist() for line in ax.collections[0].get_segments()] == [[[0.4, 0], [0.7, 0]], [[0.6, 1], [0.9, 1]]]
    assert ax.lines[0].get_xdata().tolist() == [0.5, 0.8] and ax.yaxis_inverted()
    ax.figure.canvas.draw()  # would raise if the name were parsed as a formula


def test_an_interval_misses_only_when_the_truth_is_outside_it():
    ax = plot_repeated_intervals([(0.5, 0.4, 0.6), (0.3, 0.2, 0.4), (0.6, 0.5, 0.7), (0.7, 0.6, 0.8)], truth=0.5)
    holds, misses, truth = ax.lines
    assert holds.get_xydata().tolist() == [[1, 0.5], [3, 0.6]]
    assert misses.get_xydata().tolist() == [[2, 0.3], [4, 0.7]]
    assert list(truth.get_ydata()) == [0.5, 0.5]


def test_rates_are_labelled_and_the_promise_stays_in_view():
    ax = plot_rates({"a": 0.012, "b": 0.0}, "False alarms", promised=0.05)
    assert [bar.get_width() for bar in ax.patches] == [0.012, 0]
    assert [text.get_text() for text in ax.texts] == ["1.2%", "0.0%"]
    assert ax.lines[0].get_xdata()[0] == 0.05 < ax.get_xlim()[1]
    assert not plot_rates({"a": 0.5}, "Power").lines
