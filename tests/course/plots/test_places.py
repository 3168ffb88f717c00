import pandas as pd

from tutorial_metrics.course.plots.places import plot_places


def test_the_best_model_is_on_top_for_scores_and_for_losses():
    scores = pd.DataFrame({"F1": [0.9, 0.5, 0.7], "MAE": [3.0, 1.0, 2.0]}, index=["A", "B", "C"])
    ax = plot_places(scores, losses=["MAE"])
    assert [line.get_ydata().tolist() for line in ax.lines] == [[1, 3], [3, 1], [2, 2]] and ax.yaxis_inverted()
    written = {text.get_text(): text.get_position() for text in ax.texts}
    assert written["0.900"] == (0, 1) and written["3.000"] == (1, 3) and {"A", "B", "C"} <= set(written)
