"""Exercises that mark themselves."""

from ._grader import check

__all__ = ["check"]
