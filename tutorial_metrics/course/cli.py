"""The `tutorial-metrics` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import __version__
from ._text import LANGUAGES, set_language, tr
from ._workbook import FIRST_LESSON, copy_lessons

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> None:
    """Copy the lessons into a workbook and, for `lab`, open it in JupyterLab."""
    options, for_jupyter = _parse(list(sys.argv[1:] if argv is None else argv))
    set_language(options.lang)
    root = options.dir.expanduser()
    folder = root if options.lang == "en" else root / options.lang
    try:
        copied, kept = copy_lessons(folder, options.lang)
    except OSError as error:
        sys.exit(tr("Cannot write the lessons to {folder}: {reason}.", folder=folder, reason=error.strerror))
    if copied:
        print(tr("Lessons copied to {folder}: {count}.", folder=folder, count=len(copied)))
    if kept:
        print(tr("Kept your own copies of: {names}.", names=", ".join(kept)))
        print(tr("For a fresh copy of a lesson, rename or delete your file and run this command again."))
    if options.command == "copy":
        return
    sys.stdout.flush()

    from jupyterlab.labapp import LabApp

    start = (folder / FIRST_LESSON).relative_to(root).as_posix()
    LabApp.launch_instance(
        [f"--ServerApp.root_dir={root.resolve()}", f"--LabApp.default_url=/lab/tree/{start}", *for_jupyter]
    )


def _parse(argv: list[str]) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(prog="tutorial-metrics", description="A course on evaluating models.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    lab = commands.add_parser(
        "lab",
        help="copy the lessons to a folder and open JupyterLab",
        description="Copy the lessons to DIR, never over an existing file, and open JupyterLab at lesson 00.",
        epilog="Other options, such as --port 8890, go to JupyterLab.",
        allow_abbrev=False,
    )
    copy = commands.add_parser("copy", help="only copy the lessons, for when JupyterLab is already running")
    for command in (lab, copy):
        command.add_argument("dir", nargs="?", type=Path, default="workbook", metavar="DIR", help="default: workbook")
        command.add_argument("--lang", choices=LANGUAGES, default="en", help="zh puts the Chinese edition in DIR/zh")
    if argv[:1] == ["lab"]:
        return parser.parse_known_args(_with_values_attached(argv))
    return parser.parse_args(argv), []


def _with_values_attached(argv: list[str]) -> list[str]:
    """Rewrite `--port 8890` as `--port=8890`, or argparse would take 8890 for the folder."""
    from jupyter_server.serverapp import flags as server_flags
    from jupyterlab.labapp import LabApp

    takes_no_value = {"help", "version", "", *server_flags, *LabApp.flags}
    attached: list[str] = []
    for word in argv:
        last = attached[-1] if attached else ""
        if last.startswith("--") and "=" not in last and last[2:] not in takes_no_value and not word.startswith("-"):
            attached[-1] = f"{last}={word}"
        else:
            attached.append(word)
    return attached
