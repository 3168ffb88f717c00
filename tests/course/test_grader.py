import numpy as np
import pandas as pd
import pytest

import tutorial_metrics as tm
from tutorial_metrics.course.practice import check


@pytest.fixture
def feedback(capsys):
    def of(function, exercise="auc-by-pairs"):
        check(exercise, function)
        return capsys.readouterr().out

    return of


def stub(y, s):
    raise NotImplementedError


def sorts_in_place(y, s):
    answer = tm.roc_auc_score(y, s)
    s.sort()
    return answer


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (stub, "Not attempted yet"),
        (0.825, "Pass the function itself"),
        (lambda y: 1, "y_true, y_score"),
        (lambda y, s: None, "returned None"),
        (lambda y, s: y[99], "raised IndexError"),
        (lambda y, s: s, "Return one number, not a sequence of length 2"),
        (lambda y, s: "0.5", "not text"),
        (lambda y, s: pd.DataFrame({"a": s}), "DataFrame"),
        (lambda y, s: np.nan, "Yours:    nan"),
        (lambda y, s: np.inf, "division by zero"),
        (lambda y, s: round(tm.roc_auc_score(y, s), 2), "unrounded"),
        (sorts_in_place, "changed its argument y_score"),
        (lambda y, s: np.mean([p > q for p in s[y == 1] for q in s[y == 0]]), "Tied scores count half"),
    ],
)
def test_each_way_of_being_wrong_gets_a_plain_message(feedback, function, said):
    message = feedback(function)
    assert said in message and "Correct" not in message and "Traceback" not in message


def test_advice_is_withheld_unless_it_explains_the_input_shown(feedback):
    def undefined_on_ties(y, s):
        return np.nan if set(s[y == 1]) & set(s[y == 0]) and len(y) < 4 else np.mean(s[y == 1, None] > s[y == 0])

    message = feedback(undefined_on_ties)
    assert "Yours:    nan" in message and "as a loss" not in message


def test_shows_the_smallest_failing_input(feedback):
    message = feedback(lambda y, s: tm.roc_auc_score(y, s) if len(y) < 4 else 9)
    assert len(eval(message.splitlines()[1].split("=")[1])) == 4
    assert "Expected: " in message and "Yours:    9" in message


def test_debugging_prints_appear_once_and_only_on_failure(feedback):
    assert feedback(lambda y, s: print("here") or 7).count("here") == 1
    assert "here" not in feedback(lambda y, s: print("here") or tm.roc_auc_score(y, s))


@pytest.mark.parametrize("holder", [tuple, list, np.array, pd.Series, lambda pair: (x for x in pair)])
def test_any_container_of_the_right_values_passes(feedback, holder):
    assert "Correct" in feedback(lambda y, s, t: holder([np.mean(s[y == k] >= t) for k in (0, 1)]), "roc-point")


def test_a_mistyped_id_gets_a_suggestion():
    with pytest.raises(ValueError, match="Did you mean 'roc-point'"):
        check("roc_point", stub)
