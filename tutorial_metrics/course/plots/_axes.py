"""What the plot functions share."""

import matplotlib.pyplot as plt
from matplotlib.axes import Axes


def axes(ax: Axes | None, size: tuple[float, float] | None = None) -> Axes:
    """The caller's Axes, or those of a new figure."""
    return ax or plt.subplots(figsize=size)[1]


def unit_square(ax: Axes, x_label: str, y_label: str) -> Axes:
    ax.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.03), xlabel=x_label, ylabel=y_label, aspect="equal")
    return ax


def literal(label: object) -> str:
    """A reader's own label, kept from being read as a formula."""
    return str(label).replace("$", r"\$")
