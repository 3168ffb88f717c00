from itertools import combinations

import matplotlib as mpl
import pytest

from tutorial_metrics.course.plots.flowchart import plot_flowchart
from tutorial_metrics.course.style import INK, use_style


@pytest.mark.parametrize(
    ("route", "path"),
    [
        ("accuracy", {"A class", "Balanced", "One overall figure", "Accuracy", "02"}),
        ("precision", {"A class", "Imbalanced", "False alarms are costly", "Precision", "03"}),
        ("recall", {"A class", "Imbalanced", "Misses are costly", "Recall", "03"}),
        ("mae", {"A number", "Each unit costs the same", "MAE", "09"}),
    ],
)
def test_a_route_lights_its_own_path_only(route, path):
    lit = {text.get_text() for text in plot_flowchart(route).texts if text.get_color() == INK}
    assert lit - {"What does\nthe model\npredict?", "What matters?", "Use", "Lesson", ""} == path


def test_an_unknown_route_is_refused():
    with pytest.raises(ValueError, match="route must be one of .*'recall'"):
        plot_flowchart("sensitivity")


def test_is_legible_on_a_projector():
    with mpl.rc_context():
        use_style()
        ax = plot_flowchart()
        ax.figure.draw_without_rendering()
        texts = [text for text in ax.texts if text.get_text()]
        boxes = [text.get_window_extent() for text in texts]
    width, height = ax.figure.get_size_inches()
    pixels_a_point = min(1280 / width, 600 / height) / 72  # a slide's title takes the rest of the 720
    assert min(text.get_fontsize() for text in texts) * pixels_a_point >= 18
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    for frame in (patch.get_window_extent() for patch in ax.patches):
        (label,) = (box for box in boxes if box.overlaps(frame))
        assert frame.contains(*label.min) and frame.contains(*label.max)
