"""Recovering calls that a model wrote into its text."""

import ast
from collections.abc import Iterator, Sequence
import json
import re
from typing import Any

from .messages import Call, ToolSpec
from .prose import without_reasoning

_START = re.compile(r"\b\w+\((?=\s*(?:\{|\w+\s*=))|[\[{]")
_ARGUMENTS = re.compile(r"""(?:"[^"]*"|'[^']*'|[^"')])*+\)""")
_PYTHON_DICT = re.compile(r"\{\s*'")
_PYTHON_VALUE = re.compile(r"""'((?:[^'\\]|\\.)*+)'|"(?:[^"\\]|\\.)*+"|\w+""")
_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_DECODER = json.JSONDecoder()


def find_calls(text: str, tools: Sequence[ToolSpec]) -> list[Call]:
    """Return the calls that are written in JSON or in Python. Reasoning has none."""
    text = without_reasoning(text)
    calls = _scan(text, tools)
    # Jinja templates may print the tools as Python dicts, and the model follows suit.
    if not calls and (start := _PYTHON_DICT.search(text)):
        return _scan(_PYTHON_VALUE.sub(_as_json, text[start.start() :]), tools)
    return calls


def _as_json(value: re.Match[str]) -> str:
    if value[1] is None:
        return _CONSTANTS.get(value[0], value[0])
    return '"' + value[1].replace("\\'", "'").replace('"', '\\"') + '"'


def _scan(text: str, tools: Sequence[ToolSpec]) -> list[Call]:
    calls: list[Call] = []
    position = 0
    while match := _START.search(text, position):
        position = match.end()
        try:
            if match[0].endswith("("):
                if rest := _ARGUMENTS.match(text, position):
                    position = rest.end()
                    calls.append(_python_call(text[match.start() : position]))
            else:
                data, position = _DECODER.raw_decode(text, match.start())
                calls += _json_calls(data, tools)
        except ValueError, SyntaxError, TypeError, RecursionError:
            continue
    return calls


def _python_call(source: str) -> Call:
    node = ast.parse(source, mode="eval").body
    if not isinstance(node, ast.Call):
        raise TypeError(source)
    arguments = {
        str(keyword.arg): ast.literal_eval(keyword.value) for keyword in node.keywords
    }
    for argument in node.args:
        arguments |= ast.literal_eval(argument)
    # Through JSON, so that no set or bytes literal reaches a log or a prompt.
    return Call(ast.unparse(node.func), json.loads(json.dumps(arguments)))


def _json_calls(data: Any, tools: Sequence[ToolSpec]) -> Iterator[Call]:
    match data:
        case list():
            for item in data:
                yield from _json_calls(item, tools)
        case {"function": dict() as inner} | {"tool_calls": list() as inner}:
            yield from _json_calls(inner, tools)
        case {"name": str() as name} if "arguments" in data or "parameters" in data:
            given = data.get("arguments", data.get("parameters"))
            parsed = json.loads(given) if isinstance(given, str) else given
            yield Call(name, parsed if isinstance(parsed, dict) else {})
        case {"tool": str() as name}:
            yield Call(name, {key: data[key] for key in data if key != "tool"})
        case {"say": _}:
            pass
        case {"action": _}:
            yield Call(_owner(str(data["action"]), tools).name, data)
        case dict() if data:
            yield _from_short_form(data, tools)


def _owner(action: str, tools: Sequence[ToolSpec]) -> ToolSpec:
    """Return the tool that has an action, or else the first."""
    actions = {
        tool.name: tool.parameters.get("action", {}).get("enum", ()) for tool in tools
    }
    return next(
        (t for t in tools if action == t.name or action in actions[t.name]), tools[0]
    )


def _from_short_form(data: dict[str, Any], tools: Sequence[ToolSpec]) -> Call:
    """Read {action or tool: its subject, …}."""
    head = next((key for key in data if key not in tools[0].parameters), None)
    if head is None:
        return Call(tools[0].name, data)
    tool = _owner(head, tools)
    action = {} if head == tool.name else {"action": head}
    rest = {key: value for key, value in data.items() if key != head}
    return Call(tool.name, {**action, tool.subject: data[head], **rest})
