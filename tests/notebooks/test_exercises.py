"""Every exercise, as the reader sees it in the notebook, against its grader."""

import ast
import re
from pathlib import Path

import numpy as np
import pytest

from tools import lessons
from tutorial_metrics.course._text import LANGUAGES
from tutorial_metrics.course.practice._exercise import all_exercises
from tutorial_metrics.course.practice._grader import grade


def exercises_in(name, lang="en"):
    cells = lessons.built(name, lang).cells
    for stub, folded in zip(cells, cells[1:], strict=False):
        if "exercise" in lessons.tags(stub):
            exercise_id, function = re.search(r'check\("(.+)", (\w+)\)', stub.source).groups()
            yield pytest.param(exercise_id, function, stub, folded, id=f"{name[:2]}-{exercise_id}-{lang}")


IN_NOTEBOOKS = [found for name in lessons.names() for lang in LANGUAGES for found in exercises_in(name, lang)]
IDS = [pytest.param(found.values[0], id=found.id) for found in IN_NOTEBOOKS if found.id.endswith("-en")]


@pytest.mark.parametrize(("exercise_id", "function", "stub", "folded"), IN_NOTEBOOKS)
def test_the_printed_solution_passes(exercise_id, function, stub, folded):
    assert folded.source.count("<details>") == 2, "a hint and a solution follow each stub"
    solution = re.findall(r"```python\n(.*?)```", folded.source, flags=re.S)[-1]
    scope = {"np": np}
    exec(solution, scope)
    verdict = grade(all_exercises()[exercise_id], scope[function])
    assert verdict.passed, verdict.message

    def arguments(code):
        (definition,) = (node for node in ast.parse(code).body if getattr(node, "name", "") == function)
        return [argument.arg for argument in definition.args.args]

    assert arguments(solution) == arguments(stub.source) == list(next(all_exercises()[exercise_id].cases()))


@pytest.mark.parametrize("exercise_id", IDS)
def test_known_mistakes_are_rejected_and_named(exercise_id):
    exercise = all_exercises()[exercise_id]
    assert len(exercise.mistakes) >= 2
    for advice, mistake in exercise.mistakes.items():
        verdict = grade(exercise, mistake)
        assert not verdict.passed and advice in verdict.message, (advice, verdict.message)


@pytest.mark.parametrize("exercise_id", IDS)
def test_one_fixed_answer_cannot_pass(exercise_id):
    exercise = all_exercises()[exercise_id]
    cases = list(exercise.cases())
    assert len(cases) >= 40 and grade(exercise, exercise.answer).passed
    for case in (cases[0], cases[len(cases) // 2], cases[-1]):
        answer = exercise.answer(*case.values())
        assert not grade(exercise, lambda *_, answer=answer: answer).passed


def test_every_id_that_a_workbook_may_hold_still_has_its_grader():
    """Lines are added to exercise_ids.txt, and never changed or removed."""
    promised = Path(__file__).with_name("exercise_ids.txt").read_text().split()
    assert sorted(all_exercises()) == sorted(promised)
    assert sorted(found.values[0] for found in IDS) == sorted(promised), "each is used in exactly one lesson"
