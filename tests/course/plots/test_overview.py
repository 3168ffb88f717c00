from tutorial_metrics.course.plots.overview import plot_course_map, plot_haystack, plot_split


def test_haystack_has_one_dot_for_each_sample_in_reading_order():
    negatives, positives = plot_haystack([0, 1, 0, 0, 0, 1], ("honest", "fraud"), columns=3).collections
    assert positives.get_offsets().tolist() == [[1, 0], [2, 1]] and positives.get_label() == "fraud"
    assert negatives.get_offsets().tolist() == [[0, 0], [2, 0], [0, 1], [1, 1]]


def test_split_is_drawn_to_scale():
    ax = plot_split({"a": (60, "fit"), "b": (15, "choose"), "c": (25, "report")})
    assert [(bar.get_x(), bar.get_width()) for bar in ax.patches] == [(0, 60), (60, 15), (75, 25)]
    assert [text.get_text() for text in ax.texts] == ["a", "fit", "b", "choose", "c", "report"]


def test_map_puts_each_lesson_on_the_band_of_its_part():
    ax = plot_course_map()
    numbers = [text for text in ax.texts if text.get_text().isdigit()]
    bands = [patch.get_bbox() for patch in ax.patches if patch.get_alpha()]
    on_band = [[int(text.get_text()) for text in numbers if band.contains(*text.get_position())] for band in bands]
    assert on_band == [list(range(15)), [15, 16, 17], [18]]
