from tutorial_metrics.course.plots.importances import plot_importances


def test_the_largest_are_drawn_from_the_top_down_with_their_own_names():
    ax = plot_importances([0.1, 0.4, 0.2, 0.3], ["a", "b", "c", "$d$"], top=3)
    assert [bar.get_width() for bar in ax.patches] == [0.4, 0.3, 0.2]
    assert [label.get_text() for label in ax.get_yticklabels()] == ["b", r"\$d\$", "c"]
    assert ax.yaxis_inverted()


def test_fewer_features_than_asked_for():
    assert len(plot_importances([0.7, 0.3], ["a", "b"]).patches) == 2
