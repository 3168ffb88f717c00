"""Which features a model leans on."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from ..._types import ArrayLike
from .._text import tr
from ..style import BLUE
from ._axes import axes, literal

__all__ = ["plot_importances"]


def plot_importances(importances: ArrayLike, names: Sequence[object], top: int = 10, *, ax: Axes | None = None) -> Axes:
    """The `top` largest importances as bars, with the largest uppermost."""
    ax = axes(ax)
    values = np.asarray(importances)
    order = np.argsort(-values, kind="stable")[:top]
    ax.barh(range(len(order)), values[order], color=BLUE)
    ax.set_yticks(range(len(order)), [literal(name) for name in np.asarray(names)[order]])
    ax.set(ylim=(len(order) - 0.4, -0.6), xlabel=tr("Importance"))
    ax.tick_params(axis="y", length=0)
    return ax
