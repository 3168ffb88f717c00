"""Data that goes to the caller's own estimator or metric: counted and cut by row, but never converted."""

from .._types import Array, ArrayLike
from .arrays import check_lengths, check_order, refuse_exotic


def count_rows(X: ArrayLike, y: ArrayLike = None, groups: ArrayLike = None) -> int:
    given = {name: rows for name, rows in (("X", X), ("y", y), ("groups", groups)) if rows is not None or name == "X"}
    for name, rows in given.items():
        refuse_exotic(rows, name)
        if not hasattr(rows, "__len__") or isinstance(rows, str) or getattr(rows, "ndim", 1) == 0:
            raise ValueError(f"{name} must be a list, array or table with one row per sample.")
    check_lengths({name: len(rows) for name, rows in given.items()})
    check_order(given)
    if len(X) == 0:
        raise ValueError("X is empty. There are no samples to split.")
    return len(X)


def take_rows(rows: ArrayLike, positions: Array) -> ArrayLike:
    """Rows by position, whatever index a pandas object has."""
    if isinstance(rows, list | tuple | range):
        return [rows[i] for i in positions]
    if rows is None:
        return None
    return rows.iloc[positions] if hasattr(rows, "iloc") else rows[positions]
