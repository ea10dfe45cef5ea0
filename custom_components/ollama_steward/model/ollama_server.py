"""A server that speaks Ollama's own API."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
import re
from typing import override

from .errors import Fault, ModelError, naming_faults
from .facts import ModelFacts, ollama_facts
from .messages import Call, Message, Reply, Schema, ToolSpec
from .server import (
    ODDS,
    ChatOptions,
    Piece,
    Server,
    as_function,
    full_name,
    has_cloud_tag,
    odds_of,
)
from .wire import Json, Wire

_SCHEMA_ALWAYS_FROM = [0, 31, 2]


@dataclass(frozen=True)
class OllamaServer(Server):
    """It tells all about its models, and takes their load options."""

    downloads = True

    wire: Wire
    _remote: set[str] = field(default_factory=set)
    """Any name can become an alias of a cloud model. These were, at the last look."""

    @override
    async def async_models(self) -> list[str]:
        with naming_faults():
            models = (await self.wire.async_get("api/tags"))["models"] or ()
            remote = {full_name(m["model"]): _is_remote(m) for m in models}
        self._remote.clear()
        self._remote.update(name for name in remote if remote[name])
        return sorted(model["model"] for model in models)

    @override
    async def async_facts(self, model: str) -> ModelFacts:
        self._refuse_cloud(remote=has_cloud_tag(model))
        with naming_faults():
            shown = await self.wire.async_get("api/show", {"model": model})
            self._refuse_cloud(remote=_is_remote(shown))
            facts = ollama_facts(shown)
            if facts.schema_needs_thought:
                version = (await self.wire.async_get("api/version"))["version"]
                if [*map(int, re.findall(r"\d+", version))] >= _SCHEMA_ALWAYS_FROM:
                    return replace(facts, schema_needs_thought=False)
            return facts

    @override
    async def async_pull(
        self, model: str, on_progress: Callable[[float], None], /
    ) -> None:
        layers: dict[str, tuple[int, int]] = {}
        status = shown = None
        with naming_faults():
            stream = self.wire.async_stream("pull", {"model": model})
            async with aclosing(stream):
                async for line in stream:
                    status = line.get("status")
                    if size := line.get("total"):
                        layers[line["digest"]] = line.get("completed", 0), size
                        done, total = map(sum, zip(*layers.values(), strict=True))
                        # Ollama reports many times a second.
                        if (progress := round(done / total, 2)) != shown:
                            shown = progress
                            on_progress(progress)
        if status != "success":
            raise ModelError(Fault.CUT_SHORT, "the connection broke off")

    @override
    async def _pieces(
        self,
        options: ChatOptions,
        messages: Sequence[Message],
        reply: Reply,
        tools: Sequence[ToolSpec],
        schema: Schema | None,
    ) -> AsyncGenerator[Piece]:
        self._refuse_cloud(remote=full_name(options.model) in self._remote)
        finished = False
        stream = self.wire.async_stream(
            "chat", _request(options, messages, tools, schema)
        )
        async with aclosing(stream):
            async for chunk in stream:
                message = chunk["message"]
                calls = [_call(call) for call in message.get("tool_calls") or ()]
                aside = "".join([message.get("thinking") or "", *map(str, calls)])
                reply.odds = odds_of(chunk.get("logprobs"))
                yield Piece(message.get("content") or "", aside)
                reply.calls += calls
                if chunk.get("done"):
                    finished = True
                    reply.complete = chunk.get("done_reason") != "length"
                    reply.prompt_tokens = int(chunk.get("prompt_eval_count") or 0)
                    reply.output_tokens = int(chunk.get("eval_count") or 0)
        if not finished:
            raise ModelError(Fault.CUT_SHORT)


def _is_remote(described: Json) -> bool:
    return bool(described.get("remote_host") or described.get("remote_model"))


def _call(sent: Json) -> Call:
    function = sent["function"]
    return Call(str(function["name"]), {**(function.get("arguments") or {})})


def _request(
    options: ChatOptions,
    messages: Sequence[Message],
    tools: Sequence[ToolSpec],
    schema: Schema | None,
) -> Json:
    return {
        "model": options.model,
        "messages": [_message(message) for message in messages],
        "tools": [as_function(tool) for tool in tools],
        "format": schema,
        **({"logprobs": True, "top_logprobs": ODDS} if schema and options.odds else {}),
        "think": options.think,
        "keep_alive": options.keep_alive_seconds,
        "options": {
            "num_ctx": options.context_size,
            "num_predict": options.output_limit,
            **options.sampling,
            **({"repeat_penalty": 1} if options.exact else {}),
        },
    }


def _message(message: Message) -> Json:
    fields = {
        "role": message.role,
        # A sentence may hold half a surrogate pair, which cannot be sent.
        "content": message.text.encode(errors="ignore").decode(),
        "images": list(message.images),
        "tool_name": message.tool,
        "tool_calls": [
            {"function": {"name": call.tool, "arguments": dict(call.arguments)}}
            for call in message.calls
        ],
    }
    return {key: value for key, value in fields.items() if value}
