"""Marking a learner's function, and explaining what is wrong with it."""

import copy
import difflib
import inspect
import io
import traceback
import warnings
from contextlib import redirect_stdout
from typing import Any, NamedTuple

import numpy as np

from .._text import tr
from ._exercise import Arguments, Exercise, Function, all_exercises


class Run(NamedTuple):
    result: Any
    error: Exception | None
    printed: str
    modified: list[str]


class Verdict(NamedTuple):
    passed: bool
    message: str


def check(exercise_id: str, function: Function) -> None:
    """Try `function` on many inputs, and print either that it is right or the smallest input it gets wrong."""
    known = all_exercises()
    if exercise_id not in known:
        nearest = difflib.get_close_matches(str(exercise_id), known, n=1, cutoff=0)[0]
        raise ValueError(tr("There is no exercise {id!r}. Did you mean {nearest!r}?", id=exercise_id, nearest=nearest))
    print(grade(known[exercise_id], function).message)


def grade(exercise: Exercise, function: Function) -> Verdict:
    cases = list(exercise.cases())
    if problem := _cannot_call(function, cases[0]):
        return Verdict(False, problem)
    for case in cases:
        run = _run(function, case)
        if isinstance(run.error, NotImplementedError):
            return Verdict(False, tr("Not attempted yet. Replace the line that raises, then run this cell again."))
        if lines := _faults(exercise, case, run):
            shown = [f"  {name} = {_shown(value)}" for name, value in case.items()]
            if not run.modified:
                lines += _diagnosis(exercise, function, cases, case) or _general_advice(run)
            if run.printed:
                lines += [tr("Your function printed:"), run.printed.rstrip()]
            return Verdict(False, "\n".join([tr("Not yet. The smallest input that goes wrong:"), *shown, *lines]))
    return Verdict(True, tr("Correct on all {count} test inputs.", count=len(cases)))


def _cannot_call(function: Function, case: Arguments) -> str | None:
    if not callable(function):
        return tr("Pass the function itself to check, without calling it: leave off the brackets after its name.")
    try:
        inspect.signature(function).bind(*case)
    except TypeError:
        return tr("Your function must take these arguments, in this order: {names}.", names=", ".join(case))
    return None


def _run(function: Function, case: Arguments) -> Run:
    """Call a function on its own copy of a case, and keep what it prints and raises."""
    own, printed = copy.deepcopy(case), io.StringIO()
    result = error = None
    with redirect_stdout(printed), warnings.catch_warnings(action="ignore"):
        try:
            result = function(*own.values())
            if inspect.isgenerator(result):
                result = list(result)
        except Exception as raised:
            error = raised
    modified = [name for name in case if _plain(own[name]) != _plain(case[name])]
    return Run(result, error, printed.getvalue(), modified)


def _faults(exercise: Exercise, case: Arguments, run: Run) -> list[str]:
    """What is wrong with one run, as lines for the learner."""
    if run.error:
        line = traceback.extract_tb(run.error.__traceback__)[1:2]
        raised = tr("Your function raised {kind}: {error}", kind=type(run.error).__name__, error=run.error)
        return [raised, *(f"  {frame.line}" for frame in line if frame.line)]
    if run.modified:
        return [tr("Your function changed its argument {name}. Work on a copy.", name=run.modified[0])]
    if run.result is None:
        return [tr("Your function returned None. Is a return statement missing?")]
    got = tr("Yours:    {value}", value=_shown(run.result))
    if exercise.objection:
        objection = exercise.objection(run.result, *case.values())
        return [got, tr(objection)] if objection else []
    expected = _run(exercise.answer, case).result
    if _same(run.result, expected):
        return []
    lines = [tr("Expected: {value}", value=_shown(expected)), got]
    if _form(run.result) != _form(expected):
        lines.append(tr("Return {wanted}, not {found}.", wanted=_form(expected), found=_form(run.result)))
    elif any(_plain(run.result) == _plain(expected, digits) for digits in range(1, 7)):
        lines.append(tr("That is close. If you rounded the result, return it unrounded."))
    return lines


def _diagnosis(exercise: Exercise, function: Function, cases: list[Arguments], failed: Arguments) -> list[str]:
    """Name a known mistake, but only if it explains the failed case and the function behaves like it throughout."""
    results = [_run(function, case).result for case in cases]
    for advice, mistake in exercise.mistakes.items():
        if _has_value(_run(mistake, failed).result) != _has_value(_run(function, failed).result):
            continue
        theirs = (_run(mistake, case).result for case in cases)
        # Where either divides by zero, loops and NumPy fail in different ways: skip those cases.
        votes = [_same(a, b) for a, b in zip(results, theirs, strict=True) if _has_value(a) and _has_value(b)]
        if len(votes) > len(cases) / 2 and all(votes):
            return [tr(advice)]
    return []


def _general_advice(run: Run) -> list[str]:
    if isinstance(run.error, ZeroDivisionError) or (run.result is not None and not _has_value(run.result)):
        return [tr("Look for a division by zero, or the mean of nothing. What does the task ask for in that case?")]
    return []


def _has_value(result: Any) -> bool:
    value = _plain(result)
    if isinstance(value, list):
        return all(map(_has_value, value))
    return value is not None and not (isinstance(value, float) and not np.isfinite(value))


def _plain(value: Any, digits: int | None = None) -> Any:
    """Arrays, tuples and NumPy numbers as lists and Python numbers."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple | range):
        return [_plain(item, digits) for item in value]
    if isinstance(value, dict):
        return {_plain(key): _plain(item, digits) for key, item in value.items()}
    return round(value, digits) if digits and isinstance(value, float) else value


def _shown(value: Any) -> str:
    return repr(_plain(value, digits=6))


def _same(result: Any, expected: Any, tolerance: float = 1e-7) -> bool:
    a, b = _plain(result), _plain(expected)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(_same(x, y, tolerance) for x, y in zip(a, b, strict=True))
    if isinstance(a, int | float) and isinstance(b, int | float):
        return a == b or abs(a - b) <= tolerance * max(1, min(abs(a), abs(b))) or (a != a and b != b)
    return type(a) is type(b) and bool(a == b)


def _form(value: Any) -> str:
    value = _plain(value)
    if isinstance(value, int | float):
        return tr("one number")
    if not isinstance(value, list):
        return tr("text") if isinstance(value, str) else tr("a value of type {kind}", kind=type(value).__name__)
    if value and all(isinstance(row, list) for row in value):
        lengths = ", ".join(str(len(row)) for row in value)
        return tr("sequences of lengths {lengths}", lengths=lengths)
    return tr("a sequence of length {length}", length=len(value))
