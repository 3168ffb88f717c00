"""The API reference, as Markdown, from the package's docstrings and source."""

import importlib
import inspect
import re
from typing import Any

import tutorial_metrics
from tutorial_metrics.course._text import tr


def _docstring(thing: Any) -> str:
    paragraphs = []
    for paragraph in (inspect.getdoc(thing) or "").split("\n\n"):
        if paragraph.startswith(".. math::"):
            paragraph = f"$$\n{' '.join(paragraph.split()[2:])}\n$$"
        elif paragraph.startswith(">>>"):
            paragraph = f"```python\n{paragraph}\n```"
        else:
            paragraph = paragraph.replace("<", "&lt;")
        paragraphs.append(paragraph)
    return "\n\n".join(paragraphs)


def _entry(name: str) -> str:
    thing, signature = getattr(tutorial_metrics, name), ""
    if name != "UndefinedMetricWarning":
        bare = [p.replace(annotation=p.empty) for p in inspect.signature(thing).parameters.values()]
        signature = f"`{name}{inspect.Signature(bare)}`"
    source = re.sub(r' *r?""".*?"""\n+', "", inspect.getsource(thing), count=1, flags=re.S)
    folded = f"<details><summary>{tr('Source')}</summary>\n\n```python\n{source}```\n\n</details>"
    return f"### `{name}`\n\n{signature}\n\n{_docstring(thing)}\n\n{folded}"


def page() -> str:
    parts = [
        f"# {tr('API reference')}",
        "```python\nimport tutorial_metrics as tm\n```",
        _entry("UndefinedMetricWarning"),
    ]
    for name in tutorial_metrics._MODULES:
        module = importlib.import_module(f"tutorial_metrics.{name}")
        parts += [f"## `{name}`", _docstring(module), *map(_entry, module.__all__)]
    return "\n\n".join(parts)
