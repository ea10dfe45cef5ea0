"""A chat in the form of `/v1/chat/completions`, there and back."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
import json

from .errors import Fault, ModelError
from .messages import Call, Message, Schema, ToolSpec
from .server import ChatOptions, as_function
from .wire import Json


def request(
    options: ChatOptions,
    messages: Sequence[Message],
    tools: Sequence[ToolSpec],
    schema: Schema | None,
) -> Json:
    """Return the fields that every such server knows."""
    body: Json = {
        "model": options.model,
        "messages": list(_messages(messages)),
        "stream": True,
        "stream_options": {"include_usage": True},
        "max_tokens": options.output_limit,
        **options.sampling,
    }
    if tools:
        body["tools"] = [as_function(tool) for tool in tools]
    if schema:
        body["response_format"] = {
            "type": "json_schema",
            "json_schema": {"name": "reply", "schema": schema},
        }
    return body


def _messages(messages: Sequence[Message]) -> Iterator[Json]:
    """Pair each call with a result by id, as strict servers demand."""
    # By position, so that the prefix stays the same. Mistral wants nine characters.
    ids = (f"call{number:05}" for number in count())
    waiting: dict[str, Call] = {}
    for message in messages:
        answered = next((i for i in waiting if waiting[i].tool == message.tool), None)
        if answered:
            del waiting[answered]
            yield _result(answered, message.text)
            continue
        yield from (_result(call_id, "") for call_id in waiting)
        waiting = {next(ids): call for call in message.calls}
        role = "user" if message.role == "tool" else message.role
        calls = [_call(call_id, call) for call_id, call in waiting.items()]
        yield {"role": role, "content": _content(message)} | (
            {"tool_calls": calls} if calls else {}
        )


def _content(message: Message) -> str | list[Json]:
    if not message.images:
        return message.text
    urls = [f"data:image/jpeg;base64,{b64encode(i).decode()}" for i in message.images]
    return [
        *({"type": "image_url", "image_url": {"url": url}} for url in urls),
        {"type": "text", "text": message.text},
    ]


def _call(call_id: str, call: Call) -> Json:
    arguments = json.dumps(dict(call.arguments), ensure_ascii=False)
    function = {"name": call.tool, "arguments": arguments}
    return {"id": call_id, "type": "function", "function": function}


def _result(call_id: str, text: str) -> Json:
    return {"role": "tool", "tool_call_id": call_id, "content": text}


@dataclass
class _Draft:
    id: str | None
    name: str = ""
    arguments: str = ""


class CallDrafts:
    """Calls whose arguments arrive as pieces of a JSON string."""

    def __init__(self) -> None:
        self._drafts: list[_Draft] = []
        self._open: dict[int | None, _Draft] = {}

    def feed(self, piece: Json) -> str:
        """Take one of a chunk's `tool_calls`, and return what it wrote."""
        index, call_id = piece.get("index"), piece.get("id")
        function = piece.get("function") or {}
        name, arguments = function.get("name") or "", function.get("arguments") or ""
        draft = self._open.get(index)
        # Some servers give every call the same index.
        if draft is None or (name and call_id and call_id != draft.id):
            draft = self._open[index] = _Draft(call_id)
            self._drafts.append(draft)
        if not isinstance(arguments, str):
            arguments = json.dumps(arguments)
        draft.name = name or draft.name
        draft.arguments += arguments
        return name + arguments

    def finish(self) -> list[Call]:
        """Return all of the calls, or raise if any is not whole."""
        try:
            return [
                Call(draft.name, {**json.loads(draft.arguments or "{}")})
                for draft in self._drafts
            ]
        except (TypeError, ValueError) as error:
            raise ModelError(Fault.SERVER_ERROR, "a half-written call") from error
