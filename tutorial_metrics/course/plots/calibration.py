"""Reliability diagrams."""

from typing import Any, Literal

from matplotlib.axes import Axes

from ... import calibration_curve
from ..._types import ArrayLike
from .._text import tr
from ..style import GREY
from ._axes import axes, literal, unit_square

__all__ = ["plot_reliability"]


def plot_reliability(
    y_true: ArrayLike,
    y_prob: ArrayLike,
    label: str = "",
    *,
    n_bins: int = 10,
    strategy: Literal["uniform", "quantile"] = "uniform",
    ax: Axes | None = None,
    **line: Any,
) -> Axes:
    """What happened against what was predicted, bin by bin, over the diagonal. Other keywords style the line."""
    ax = axes(ax, (4.8, 4.6))
    if not any(drawn.get_gid() == "calibrated" for drawn in ax.lines):
        ax.plot([0, 1], [0, 1], color=GREY, linestyle=":", linewidth=1.2, gid="calibrated")
    observed, predicted = calibration_curve(y_true, y_prob, n_bins=n_bins, strategy=strategy)
    ax.plot(predicted, observed, label=literal(label), **{"marker": "o", "markersize": 5, **line})
    if label:
        ax.legend(loc="upper left")
    return unit_square(ax, tr("Predicted probability"), tr("Share of positives"))
