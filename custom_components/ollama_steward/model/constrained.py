"""Tools as JSON under a schema, for models that are too small for native calls.

The schema is not in the prompt, so it can change with every turn. Every written
token costs time, so a call is {action or tool: its subject, …}, with the word that
decides as early as it can be. A reply is a list of calls, or [{"say": text}].
"""

from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product
import json
import re
from typing import Any, override

from .dialects import Dialect, alternating
from .messages import Call, Message, Offer, Reply, Schema, Shape

_SAY = re.compile(r'\A[\s\[]*\{\s*"say"\s*:\s*"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*)')
_OPENING = re.compile(r'\A[\s\[]*\{\s*"\Z')
_LAYOUT = re.compile(r'("(?:[^"\\]|\\.)*"?)|\s+')
_MOST_ENDINGS = 400
_SPEECH = '[{"say":'


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Constrained(Dialect):
    """The server lets the model write only what an offer holds."""

    @override
    def _chat(
        self, messages: list[Message], offer: Offer, reply: Reply
    ) -> AsyncGenerator[str]:
        plain = alternating([self._as_text(message) for message in messages])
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

    @override
    def _calls(self, raw: str) -> list[Call]:
        return [] if _SAY.match(raw) else super()._calls(raw)

    @override
    def _note_odds(self, raw: str, piece: str, reply: Reply) -> None:
        if _OPENING.match(raw):
            reply.first_words = reply.odds

    @override
    def _ending(self, offer: Offer) -> Callable[[str], list[Call] | None]:
        """Spell out each reply as far as it is fixed, with its calls if it all is."""
        if self.facts.schema_needs_thought and not self.options.think:
            return super()._ending(offer)
        replies: list[Sequence[Shape]] = [[shape] for shape in offer.shapes]
        if offer.slots:
            replies += islice(product(*offer.slots), _MOST_ENDINGS)
        endings: dict[str, list[Call] | None] = {
            _SPEECH: None if offer.wants_text else []
        }
        for shapes in replies:
            fixed = all(
                "const" in s for shape in shapes for s in shape.arguments.values()
            )
            calls = [
                Call(s.tool, {k: v.get("const", "\0") for k, v in s.arguments.items()})
                for s in shapes
            ]
            written = _compact([self._short(c.tool, c.arguments) for c in calls])
            may_go_on = offer.most_calls > 1 and shapes[0] in offer.shapes
            start = written[:-1].partition("\\u0000")[0].removesuffix('"')
            endings[start] = calls if fixed and not may_go_on else None
        # Only a key that the model writes says anything about what it has chosen.
        known = len(replies) < _MOST_ENDINGS and all(
            "const" in shape.arguments.get("action", {"const": 0})
            for shapes in replies
            for shape in shapes
        )

        def ending(raw: str) -> list[Call] | None:
            written = _LAYOUT.sub(lambda match: match[1] or "", raw)
            if not known or len(written) <= len('[{"'):
                return None
            left = [
                calls
                for start, calls in endings.items()
                if start.startswith(written) or written.startswith(start)
            ]
            return left[0] if len(left) == 1 else None

        return ending

    def _short(self, tool: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Return a call's arguments in the short form, with any `when` first."""
        subject = next((spec.subject for spec in self.tools if spec.name == tool), "")
        rest = dict(arguments)
        head, about = rest.pop("action", tool), rest.pop(subject, "")
        leads = "action" in arguments and rest.get("when", "now") != "now"
        when = {"when": rest.pop("when")} if leads else {}
        if rest.get("when") == "now":
            del rest["when"]
        key = head.get("const") if isinstance(head, dict) else head
        return {**when, str(key): about, **rest}

    def _as_text(self, message: Message) -> Message:
        match message.role:
            case "tool":
                return Message("user", f"Result of {message.tool}:\n{message.text}")
            case "assistant":
                calls = [
                    self._short(call.tool, call.arguments) for call in message.calls
                ]
                return Message("assistant", _compact(calls or [{"say": message.text}]))
        return message

    def _schema(self, offer: Offer) -> Schema:
        forms: list[Schema] = []
        if offer.slots:
            forms.append(_exactly([self._any(slot) for slot in offer.slots]))
        if offer.shapes:
            items = self._any(offer.shapes)
            forms.append(
                {
                    "type": "array",
                    "items": items,
                    "minItems": 1,
                    "maxItems": offer.most_calls,
                }
            )
        if not offer.must_call:
            forms.append(_exactly([_object({"say": {"type": "string"}})]))
        return {"anyOf": forms}

    def _any(self, shapes: Sequence[Shape]) -> Schema:
        return {"anyOf": [_object(self._short(s.tool, s.arguments)) for s in shapes]}


def _exactly(items: list[Schema]) -> Schema:
    count = len(items)
    return {"type": "array", "prefixItems": items, "minItems": count, "maxItems": count}


def _object(properties: dict[str, Any]) -> Schema:
    """Require every argument but those that end in `?`."""
    return {
        "type": "object",
        "properties": {
            key.removesuffix("?"): schema for key, schema in properties.items()
        },
        "required": [key for key in properties if not key.endswith("?")],
        "additionalProperties": False,
    }
