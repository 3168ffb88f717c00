"""The comments and strings in a cell's code: finding them, and swapping them for translations."""

import ast
import io
import json
import re
import string
import tokenize
from collections.abc import Iterator, Mapping

# Strings given to these keywords are options of a library, not text for a reader.
_OPTIONS = {
    "average", "average_method", "axis", "class_weight", "cmap", "color", "drawstyle", "edgecolor", "facecolor",
    "fontweight", "ha", "kind", "linestyle", "loc", "method", "multi_class", "normalize", "scatter", "scoring",
    "strategy", "textcoords", "va", "where", "xscale", "yscale", "zero_division",
}  # fmt: skip

_String = ast.Constant | ast.JoinedStr


def texts(code: str) -> list[str]:
    """Every comment and string. In an f-string, the fields are written {0}, {1} and so on."""
    return [_comment_text(token) for token in _comments(code)] + [
        _key(node) for node in _strings(ast.parse(code), True)
    ]


def reader_texts(code: str) -> list[str]:
    """Those of `texts` that may be words for a reader, and so need a translator's decision."""
    tree = ast.parse(code)
    technical = [node.value for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg in _OPTIONS]
    technical += [node for node in ast.walk(tree) if isinstance(node, ast.Call) and ast.unparse(node.func) == "check"]
    skipped = {id(node) for root in technical for node in _strings(root, True)}
    found = [_comment_text(token) for token in _comments(code)]
    found += [_key(node) for node in _strings(tree, True) if id(node) not in skipped]
    return [text for text in found if re.search("[A-Za-z][a-z]", text) and not re.fullmatch(r"\w+_\w+|#\w+", text)]


def translated(code: str, table: Mapping[str, str]) -> str:
    lines = code.split("\n")
    for token in _comments(code):
        if (text := _comment_text(token)) in table:
            row, column = token.start
            lines[row - 1] = f"{lines[row - 1][:column]}# {table[text]}"
    source = "\n".join(lines).encode()  # the parser counts columns in bytes
    starts = [0, *(match.end() for match in re.finditer(b"\n", source))]
    for node in sorted(_strings(ast.parse(source), False), key=lambda node: (-node.lineno, -node.col_offset)):
        if any(_key(inner) in table for inner in _strings(node, True)):
            start = starts[node.lineno - 1] + node.col_offset
            end = starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
            source = source[:start] + _literal(node, table).encode() + source[end:]
    return source.decode()


def _comments(code: str) -> list[tokenize.TokenInfo]:
    return [token for token in tokenize.generate_tokens(io.StringIO(code).readline) if token.type == tokenize.COMMENT]


def _comment_text(token: tokenize.TokenInfo) -> str:
    return token.string.lstrip("# ")


def _strings(node: ast.AST, inside_fields: bool) -> Iterator[_String]:
    if isinstance(node, ast.JoinedStr):
        yield node
        for field in _fields(node) if inside_fields else []:
            yield from _strings(field.value, True)
    elif isinstance(node, ast.Constant):
        if isinstance(node.value, str):
            yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _strings(child, inside_fields)


def _fields(node: ast.JoinedStr) -> list[ast.FormattedValue]:
    return [part for part in node.values if isinstance(part, ast.FormattedValue)]


def _key(node: _String) -> str:
    if isinstance(node, ast.Constant):
        return str(node.value)
    return "".join(
        _braces_doubled(str(part.value)) if isinstance(part, ast.Constant) else f"{{{_fields(node).index(part)}}}"  # type: ignore[arg-type]
        for part in node.values
    )


def _literal(node: _String, table: Mapping[str, str]) -> str:
    text = table.get(_key(node), _key(node))
    if isinstance(node, ast.Constant):
        return json.dumps(text, ensure_ascii=False)
    fields = [_field(field, table) for field in _fields(node)]
    pieces = list(string.Formatter().parse(text))
    if sorted(int(number) for _, number, _, _ in pieces if number) != list(range(len(fields))):
        raise ValueError(f"The translation of {_key(node)!r} must use each of its fields once.")
    body = "".join(
        _braces_doubled(json.dumps(words, ensure_ascii=False)[1:-1]) + (fields[int(number)] if number else "")
        for words, number, _, _ in pieces
    )
    return f'f"{body}"'


def _field(field: ast.FormattedValue, table: Mapping[str, str]) -> str:
    for node in _strings(field.value, True):
        if isinstance(node, ast.Constant):
            node.value = table.get(_key(node), node.value)
    conversion = "" if field.conversion < 0 else f"!{chr(field.conversion)}"
    spec = ""
    if isinstance(field.format_spec, ast.JoinedStr):
        spec = ":" + _literal(field.format_spec, {})[2:-1]
    return f"{{{ast.unparse(field.value)}{conversion}{spec}}}"


def _braces_doubled(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
