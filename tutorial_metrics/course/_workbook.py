"""A learner's own copy of the lessons. Nothing here ever replaces a file."""

import json
from pathlib import Path

FIRST_LESSON = "00_start_here.ipynb"


def lessons_folder(lang: str) -> Path:
    here = Path(__file__).resolve().parent
    # A wheel carries the lessons inside the package. In a checkout they lie beside it.
    root = here / "lessons" if (here / "lessons").is_dir() else here.parents[1] / "notebooks"
    return root if lang == "en" else root / lang


def copy_lessons(folder: Path, lang: str) -> tuple[list[str], list[str]]:
    """Copy the lessons that `folder` lacks. Returns the names of those copied and those kept."""
    folder.mkdir(parents=True, exist_ok=True)
    copied, kept = [], []
    for lesson in sorted(lessons_folder(lang).glob("[0-9][0-9]_*.ipynb")):
        content = for_learners(lesson)
        try:
            with (folder / lesson.name).open("x", encoding="utf-8") as file:
                file.write(content)
            copied.append(lesson.name)
        except FileExistsError:
            kept.append(lesson.name)
    return copied, kept


def for_learners(lesson: Path) -> str:
    """The notebook without its check of the prose, which would fail once a learner changes a parameter."""
    notebook = json.loads(lesson.read_text("utf-8"))
    notebook["cells"] = [cell for cell in notebook["cells"] if "prose-check" not in cell["metadata"].get("tags", [])]
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
