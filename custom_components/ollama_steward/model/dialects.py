"""Two ways to give a model the same tools."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
import json
from typing import override

from .budget import estimate_tokens, fit_to_context, likely_tokens, size_of
from .facts import ModelFacts
from .messages import Call, Message, Offer, Reply, ToolSpec
from .prose import ProseStream, speakable
from .server import ChatOptions, Server
from .written_calls import find_calls

_SHORTEST_CALL = 10


@dataclass(frozen=True)
class Dialect(ABC):
    """A model, its tools, and the way in which it is asked to use them."""

    server: Server
    options: ChatOptions
    tools: Sequence[ToolSpec]
    facts: ModelFacts

    @property
    def tool_tokens(self) -> int:
        """Return what the server's description of the tools adds to the prompt."""
        return 0

    async def async_stream(
        self,
        prefix: Sequence[Message],
        history: Sequence[Message],
        turn: Sequence[Message],
        offer: Offer,
        reply: Reply,
    ) -> AsyncGenerator[str]:
        """Yield speakable text as it is written, and fill `reply` in."""
        needed = self.tool_tokens + size_of([*prefix, *turn])
        history = fit_to_context(self.options, needed, history)
        raw = shown = ""
        prose, ending, pieces_read = ProseStream(), self._ending(offer), 0
        size = likely_tokens([*prefix, *history, *turn])
        async with aclosing(
            self._chat([*prefix, *history, *turn], offer, reply)
        ) as pieces:
            async for piece in pieces:
                self._note_odds(raw, piece, reply)
                raw, pieces_read = raw + piece, pieces_read + 1
                text = self._text(raw)
                if new := prose.feed(text[len(shown) :]):
                    yield new
                shown = text
                if (calls := ending(raw)) is not None:
                    # The rest is known, and each token costs as much as a whole turn.
                    reply.calls, reply.complete = calls, True
                    reply.output_tokens = reply.output_tokens or pieces_read
                    reply.prompt_tokens = reply.prompt_tokens or size
                    return
        if rest := prose.finish():
            yield rest
        reply.text = speakable(shown)
        if not reply.complete:
            # Half a plan is worse than none.
            reply.calls = []
        elif not reply.calls:
            reply.calls = self._calls(raw)
        reply.calls = [_well_formed(call) for call in reply.calls]
        is_empty = reply.complete and not (raw.strip() or reply.calls)
        reply.swallowed = is_empty and reply.output_tokens >= _SHORTEST_CALL

    async def async_warm(self, prefix: Sequence[Message]) -> None:
        """Load the model, and have it read the prefix into its cache."""
        brief = replace(self, options=replace(self.options, output_limit=1))
        messages = [*prefix, Message("user", ".")]
        asked = [at for at, message in enumerate(prefix) if message.role == "user"]
        if asked and not self.facts.rewinds:
            # llama.cpp saves a checkpoint four tokens before a prompt's end. It serves
            # later prompts only if they are the same up to there.
            messages = messages[: asked[-1] + 1]
        async for _ in brief.async_stream(messages, (), (), Offer(), Reply()):
            pass

    @abstractmethod
    def _chat(
        self, messages: list[Message], offer: Offer, reply: Reply
    ) -> AsyncGenerator[str]:
        """Send the request."""

    def _text(self, raw: str) -> str:
        """Return the prose in what has been written so far."""
        return raw

    def _calls(self, raw: str) -> list[Call]:
        """Return the calls that were written as text."""
        return find_calls(raw, self.tools)

    def _ending(self, offer: Offer) -> Callable[[str], list[Call] | None]:  # noqa: ARG002
        """Return a test of whether the start of a reply leaves only one end."""
        return lambda _raw: None

    def _note_odds(self, raw: str, piece: str, reply: Reply) -> None:  # noqa: B027
        """Keep the odds of a piece, if it is the one that decides."""


class Native(Dialect):
    """The API's own `tools` and `tool_calls`."""

    @property
    @override
    def tool_tokens(self) -> int:
        return estimate_tokens(str([(t.description, t.parameters) for t in self.tools]))

    @override
    def _chat(
        self, messages: list[Message], offer: Offer, reply: Reply
    ) -> AsyncGenerator[str]:
        if offer.last:
            messages = [*messages, Message("user", "Answer in words, with no call.")]
        return self.server.async_chat(
            self.options, alternating(messages), reply, tools=self.tools
        )


def alternating(messages: Sequence[Message]) -> list[Message]:
    """Have user and assistant speak in turn, as Mistral's templates demand.

    They count neither calls nor results as speech.
    """
    ordered = [*messages[:1]]
    for message in messages[1:]:
        last = ordered[-1]
        after_calls = last.calls or last.role == "tool"
        if message.role == last.role != "tool" and not (after_calls or message.calls):
            ordered[-1] = replace(last, text=f"{last.text}\n{message.text}")
            continue
        if message.role != "tool":
            ordered += [Message("tool", "OK", tool=call.tool) for call in last.calls]
        if message.role == "user" and after_calls:
            ordered.append(Message("assistant", "OK."))
        elif message.calls and last.role == "assistant" and not last.calls:
            # What was said before a call is part of the same reply.
            ordered.pop()
        ordered.append(message)
    return ordered


def _well_formed(call: Call) -> Call:
    """Drop half a surrogate pair, which JSON can spell and nothing can store."""
    written = json.dumps([call.tool, dict(call.arguments)], ensure_ascii=False)
    return Call(*json.loads(written.encode(errors="ignore")))
