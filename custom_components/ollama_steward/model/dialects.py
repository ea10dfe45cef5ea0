"""Two ways to give a model the same tools."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
import json
import re
from typing import Any, override

from .budget import fit_to_context
from .messages import Call, Message, Offer, Reply, Schema, Shape, ToolSpec
from .prose import ProseStream, speakable
from .server import ChatOptions, Server
from .written_calls import find_calls

_SAY = re.compile(r'\A\s*\{\s*"say"\s*:\s*"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*)')


@dataclass(frozen=True)
class Dialect(ABC):
    """A model, its tools, and the way in which it is asked to use them."""

    server: Server
    options: ChatOptions
    tools: Sequence[ToolSpec]

    async def async_stream(
        self,
        prefix: Sequence[Message],
        history: Sequence[Message],
        turn: Sequence[Message],
        offer: Offer,
        reply: Reply,
    ) -> AsyncGenerator[str]:
        """Yield speakable text as it is written, and fill `reply` in."""
        history = fit_to_context(self.options, self.tools, [*prefix, *turn], history)
        raw = shown = ""
        prose = ProseStream()
        async with aclosing(
            self._chat([*prefix, *history, *turn], offer, reply)
        ) as pieces:
            async for piece in pieces:
                raw += piece
                text = self._text(raw)
                if new := prose.feed(text[len(shown) :]):
                    yield new
                shown = text
        if rest := prose.finish():
            yield rest
        reply.text = speakable(shown)
        if not reply.complete:
            # Half a plan is worse than none.
            reply.calls = []
        elif not reply.calls and not _SAY.match(raw):
            reply.calls = find_calls(raw, self.tools[0].name)
        reply.calls = [_well_formed(call) for call in reply.calls]

    async def async_warm(self, prefix: Sequence[Message]) -> None:
        """Load the model, and have it read the prefix into its cache."""
        brief = replace(self, options=replace(self.options, output_limit=1))
        opening = [Message("user", ".")]
        async for _ in brief.async_stream(prefix, (), opening, Offer(), Reply()):
            pass

    @abstractmethod
    def _chat(
        self, messages: list[Message], offer: Offer, reply: Reply
    ) -> AsyncGenerator[str]:
        """Send the request."""

    def _text(self, raw: str) -> str:
        """Return the prose in what has been written so far."""
        return raw


class Native(Dialect):
    """The API's own `tools` and `tool_calls`."""

    @override
    def _chat(
        self, messages: list[Message], offer: Offer, reply: Reply
    ) -> AsyncGenerator[str]:
        tools = () if offer.last else self.tools
        return self.server.async_chat(self.options, messages, reply, tools=tools)


class Constrained(Dialect):
    """JSON under a schema. The schema is not in the prompt, so it can change freely.

    A reply is a list of calls, or {"say": text}. A call of the first tool is just
    its arguments, since every written token costs time; others add "tool".
    """

    @override
    def _chat(
        self, messages: list[Message], offer: Offer, reply: Reply
    ) -> AsyncGenerator[str]:
        plain = [self._as_text(message) for message in messages]
        return self.server.async_chat(
            self.options, plain, reply, schema=self._schema(offer)
        )

    @override
    def _text(self, raw: str) -> str:
        if match := _SAY.match(raw):
            with suppress(ValueError):
                text: str = json.loads(f'"{match[1]}"', strict=False)
                # Drops half a surrogate pair whose other half is still to come.
                return text.encode(errors="ignore").decode()
        # Some servers ignore the schema for some models.
        return "" if raw.lstrip()[:1] in "[{" else raw

    def _as_text(self, message: Message) -> Message:
        match message.role:
            case "system":
                return Message("system", f"{message.text}\n{self._manual()}")
            case "tool":
                return Message("user", f"Result of {message.tool}:\n{message.text}")
            case "assistant":
                calls = [self._as_object(call) for call in message.calls]
                written = json.dumps(
                    calls or {"say": message.text},
                    ensure_ascii=False,
                    separators=(",", ":"),
                )
                return Message("assistant", written)
        return message

    def _as_object(self, call: Call) -> dict[str, Any]:
        name = {} if call.tool == self.tools[0].name else {"tool": call.tool}
        return {**name, **call.arguments}

    def _manual(self) -> str:
        lines = ['Reply in JSON: a list of calls, or {"say":"..."} to speak. Calls:']
        for tool in self.tools:
            blank = self._as_object(
                Call(tool.name, dict.fromkeys(tool.parameters, "..."))
            )
            lines.append(
                f"{json.dumps(blank, separators=(',', ':'))} {tool.description}"
            )
        return "\n".join(lines)

    def _schema(self, offer: Offer) -> Schema:
        forms: list[Schema] = []
        if offer.slots:
            forms.append(
                {
                    "type": "array",
                    "prefixItems": [self._any(slot) for slot in offer.slots],
                }
            )
        if offer.shapes:
            forms.append(
                {
                    "type": "array",
                    "items": self._any(offer.shapes),
                    "minItems": 1,
                    "maxItems": offer.most_calls,
                }
            )
        if offer.speech:
            forms.append(_object({"say": {"type": "string"}}))
        return {"anyOf": forms}

    def _any(self, shapes: Sequence[Shape]) -> Schema:
        def schema(shape: Shape) -> Schema:
            named = (
                {}
                if shape.tool == self.tools[0].name
                else {"tool": {"const": shape.tool}}
            )
            return _object({**named, **shape.arguments})

        return {"anyOf": [schema(shape) for shape in shapes]}


def _well_formed(call: Call) -> Call:
    """Drop half a surrogate pair, which JSON can spell and nothing can store."""
    written = json.dumps([call.tool, dict(call.arguments)], ensure_ascii=False)
    return Call(*json.loads(written.encode(errors="ignore")))


def _object(properties: dict[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
