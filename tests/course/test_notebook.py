import warnings

import pytest

from tutorial_metrics.course.notebook import agree, as_quoted, progress, showing_problems


@pytest.mark.parametrize("results", [(1.01, 1, 1), (1, 1.01, 1), (1, 1, 1.01), ([1, 1], 1, 1), (0.5, 0.500001, 0.5)])
def test_agree_fails_when_any_result_is_off(results):
    with pytest.raises(AssertionError, match="differ"):
        agree(*results)


def test_agree_prints_no_rounding_residue(capsys):
    agree(-1e-17, 0.0, 1e-17)
    assert capsys.readouterr().out == "from scratch:     0.0000\ntutorial_metrics: 0.0000\nscikit-learn:     0.0000\n"


def test_agree_prints_arrays_briefly(capsys):
    agree(*[[-1e-17, 100, 2 / 3]] * 3)
    assert "[0, 100, 0.6667]" in capsys.readouterr().out


def test_as_quoted_allows_half_of_the_last_digit():
    assert as_quoted(0.9142, "0.914") and as_quoted(0.614, "61%") and as_quoted(-1024.2, "−1,024")
    assert not as_quoted(0.9146, "0.914") and not as_quoted(0.616, "61%")


def test_problems_are_printed_without_paths(capsys):
    with showing_problems():
        warnings.warn("careful", stacklevel=1)
        raise ValueError("no")
    assert capsys.readouterr() == ("UserWarning: careful\nValueError: no\n", "")


def test_progress_yields_everything(capsys):
    assert list(progress(range(45), "Fitting")) == list(range(45))
    assert capsys.readouterr().out == f"Fitting {'.' * 20} done\n"
