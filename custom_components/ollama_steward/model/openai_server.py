"""A server that speaks OpenAI's chat completions."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import override

from .errors import Fault, ModelError, naming_faults
from .facts import ModelFacts, openai_facts
from .messages import Message, Reply, Schema, ToolSpec
from .openai_format import CallDrafts, request
from .openai_wire import OpenAiWire
from .server import (
    ODDS,
    ChatOptions,
    Piece,
    Server,
    full_name,
    has_cloud_tag,
    odds_of,
)
from .wire import Json

_WHOLE = frozenset({"stop", "tool_calls", "eos"})


@dataclass(frozen=True)
class OpenAiServer(Server):
    """It tells little about its models, and loads them as it sees fit."""

    wire: OpenAiWire
    _refused: set[tuple[str, str]] = field(default_factory=set)
    """Each a model, and an optional field that it does not take."""

    @override
    async def async_models(self) -> list[str]:
        with naming_faults():
            return sorted(str(model["id"]) for model in await self.wire.async_models())

    @override
    async def async_facts(self, model: str) -> ModelFacts:
        self._refuse_cloud(remote=has_cloud_tag(model))
        with naming_faults():
            for described in await self.wire.async_models():
                if full_name(described["id"]) == full_name(model):
                    return openai_facts(described)
        raise ModelError(Fault.MISSING_MODEL)

    @override
    async def _pieces(
        self,
        options: ChatOptions,
        messages: Sequence[Message],
        reply: Reply,
        tools: Sequence[ToolSpec],
        schema: Schema | None,
    ) -> AsyncGenerator[Piece]:
        drafts = CallDrafts()
        ending = None
        body = request(options, messages, tools, schema)
        async with aclosing(self._chunks(options, body)) as chunks:
            async for chunk in chunks:
                if usage := chunk.get("usage"):
                    reply.prompt_tokens = int(usage.get("prompt_tokens") or 0)
                    reply.output_tokens = int(usage.get("completion_tokens") or 0)
                choice = (chunk.get("choices") or [{}])[0]
                ending = choice.get("finish_reason") or ending
                delta = choice.get("delta") or {}
                thought = delta.get("reasoning_content") or delta.get("reasoning") or ""
                written = "".join(map(drafts.feed, delta.get("tool_calls") or ()))
                reply.odds = odds_of((choice.get("logprobs") or {}).get("content"))
                yield Piece(delta.get("content") or "", thought + written)
        if ending is None:
            raise ModelError(Fault.CUT_SHORT)
        # After one whole call, Ollama says "tool_calls" even if the limit cut the next.
        reply.complete = ending in _WHOLE and reply.output_tokens < options.output_limit
        if reply.complete:
            reply.calls += drafts.finish()

    async def _chunks(self, options: ChatOptions, body: Json) -> AsyncGenerator[Json]:
        """Send the request, and again without any extra field that is refused."""
        wanted = _extras(options, body)
        while True:
            extra = {
                key: value
                for key, value in wanted.items()
                if (options.model, key) not in self._refused
            }
            async with aclosing(self.wire.async_chat(body | extra)) as chunks:
                try:
                    first: Json = await anext(chunks, {})
                except ModelError as error:
                    named = {
                        (options.model, k)
                        for k in extra
                        if k.removeprefix("top_") in error.detail
                    }
                    if not named:
                        raise
                    self._refused.update(named)
                    continue
                yield first
                async for chunk in chunks:
                    yield chunk
                return


def _extras(options: ChatOptions, body: Json) -> Json:
    """Return what has no one name. Most servers ignore a field that is not theirs."""
    extras: Json = {}
    if options.think is not True:
        level = {"reasoning_effort": options.think} if options.think else {}
        extras["reasoning_effort"] = options.think or "none"
        extras["chat_template_kwargs"] = level or {"enable_thinking": False}
    if options.exact:
        extras |= {"repeat_penalty": 1, "repetition_penalty": 1}
    if options.odds and "response_format" in body:
        extras |= {"logprobs": True, "top_logprobs": ODDS}
    return extras
