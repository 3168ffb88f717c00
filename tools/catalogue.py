"""The English of the text catalogue, read from the code. Run this to see what the Chinese one lacks."""

import ast
import json

from tutorial_metrics.course._text import load

from .lessons import ROOT


def english() -> dict[str, str]:
    """Each text marked with tr(...) or Text(...), and the first file that has it."""
    found: dict[str, str] = {}
    for path in sorted([*(ROOT / "tutorial_metrics" / "course").rglob("*.py"), *(ROOT / "tools").glob("*.py")]):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name("tr" | "Text"), args=[ast.Constant(str(text)), *_]):
                    found.setdefault(text, path.relative_to(ROOT).as_posix())
                case ast.Call(func=ast.Name("tr" | "Text"), args=[ast.JoinedStr(), *_]):
                    raise ValueError(f"{path}:{node.lineno}: an f-string cannot be looked up. Use tr's fields.")
    return found


def main() -> None:
    texts, chinese, last = english(), load("zh"), ""
    for text, file in texts.items():
        if text not in chinese:
            if file != last:
                print(f"\n# {file}")
            print(f'{json.dumps(text, ensure_ascii=False)} = ""')
            last = file
    for text in chinese.keys() - texts.keys():
        print(f"# No longer in the code: {text}")


if __name__ == "__main__":
    main()
