"""What an Ollama server is asked to do."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field

from .errors import Fault, ModelError, naming_faults
from .messages import Call, Message, Reply, Schema, ToolSpec
from .wire import Json, Wire

MOST_WAITING = 16
# Far more than real tokens hold: this only stops a server that ignores the limit.
_CHARACTERS_PER_TOKEN = 16
_SPARE_CHARACTERS = 1024


@dataclass(frozen=True)
class ModelFacts:
    """What the server says of a model."""

    parameters: int | None
    context_length: int | None
    chats: bool
    uses_tools: bool
    thinks: bool


@dataclass(frozen=True)
class ChatOptions:
    """What stays the same from request to request, so that the model stays loaded."""

    model: str
    context_size: int
    keep_alive_seconds: int
    think: bool
    output_limit: int


def full_name(model: str) -> str:
    """Return a name as Ollama compares it: without case, and with its tag."""
    name = model.casefold().removeprefix("registry.ollama.ai/").removeprefix("library/")
    return name if ":" in name.rpartition("/")[2] else f"{name}:latest"


def has_cloud_tag(model: str) -> bool:
    """Tell whether the name alone sends a request to Ollama's cloud."""
    return full_name(model).endswith((":cloud", "-cloud"))


@dataclass(frozen=True)
class Server:
    """One Ollama server. A copy made with `replace` shares its waiting line."""

    wire: Wire
    allows_cloud: bool = False
    _places: asyncio.Semaphore = field(
        default_factory=lambda: asyncio.Semaphore(MOST_WAITING)
    )
    _remote: set[str] = field(default_factory=set)
    """Any name can become an alias of a cloud model. These were, at the last look."""

    async def async_models(self) -> list[str]:
        """Return the names of the installed models."""
        with naming_faults():
            models = (await self.wire.async_get("tags"))["models"] or ()
            remote = {full_name(m["model"]): _is_remote(m) for m in models}
        self._remote.clear()
        self._remote.update(name for name in remote if remote[name])
        return sorted(model["model"] for model in models)

    async def async_facts(self, model: str) -> ModelFacts:
        """Return a model's size and capabilities."""
        self._refuse_cloud(remote=has_cloud_tag(model))
        with naming_faults():
            shown = await self.wire.async_get("show", {"model": model})
            self._refuse_cloud(remote=_is_remote(shown))
            info = shown.get("model_info") or {}
            length = info.get(f"{info.get('general.architecture')}.context_length")
            capabilities = shown.get("capabilities") or ["completion"]
            return ModelFacts(
                parameters=int(info.get("general.parameter_count") or 0) or None,
                context_length=int(length or 0) or None,
                chats="completion" in capabilities,
                uses_tools="tools" in capabilities,
                thinks="thinking" in capabilities,
            )

    async def async_pull(
        self, model: str, on_progress: Callable[[float], None]
    ) -> None:
        """Have the server download a model. Progress runs from 0 to 1."""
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

    async def async_chat(
        self,
        options: ChatOptions,
        messages: Sequence[Message],
        reply: Reply,
        *,
        tools: Sequence[ToolSpec] = (),
        schema: Schema | None = None,
    ) -> AsyncGenerator[str]:
        """Yield the text as it is written, and put calls and counts into `reply`."""
        self._refuse_cloud(remote=full_name(options.model) in self._remote)
        if self._places.locked():
            raise ModelError(Fault.BUSY)
        room = _SPARE_CHARACTERS + options.output_limit * _CHARACTERS_PER_TOKEN
        finished = False
        stream = self.wire.async_stream(
            "chat", _request(options, messages, tools, schema)
        )
        with naming_faults():
            async with self._places, aclosing(stream):
                async for chunk in stream:
                    message = chunk["message"]
                    text = message.get("content") or ""
                    calls = [_call(call) for call in message.get("tool_calls") or ()]
                    written = [text, message.get("thinking") or "", *map(str, calls)]
                    room -= len("".join(written)) or 1
                    if room < 0:
                        raise ModelError(Fault.TOO_LONG)
                    reply.calls += calls
                    if chunk.get("done"):
                        finished = True
                        reply.complete = chunk.get("done_reason") != "length"
                        reply.prompt_tokens = int(chunk.get("prompt_eval_count") or 0)
                        reply.output_tokens = int(chunk.get("eval_count") or 0)
                    if text:
                        yield text.encode(errors="ignore").decode()
        if not finished:
            raise ModelError(Fault.CUT_SHORT)

    def _refuse_cloud(self, *, remote: bool) -> None:
        if remote and not self.allows_cloud:
            raise ModelError(Fault.CLOUD)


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
        "tools": [_tool(tool) for tool in tools],
        **({"format": schema} if schema else {}),
        "think": options.think,
        "keep_alive": options.keep_alive_seconds,
        "options": {
            "num_ctx": options.context_size,
            "num_predict": options.output_limit,
            # Greedy decoding sends thinking models round in circles.
            **({} if options.think else {"temperature": 0}),
        },
    }


def _message(message: Message) -> Json:
    fields = {
        "role": message.role,
        # A sentence may hold half a surrogate pair, which cannot be sent.
        "content": message.text.encode(errors="ignore").decode(),
        "tool_name": message.tool,
        "tool_calls": [
            {"function": {"name": call.tool, "arguments": dict(call.arguments)}}
            for call in message.calls
        ],
    }
    return {key: value for key, value in fields.items() if value}


def _tool(tool: ToolSpec) -> Json:
    parameters = {
        "type": "object",
        "properties": dict(tool.parameters),
        "required": tool.required,
    }
    return {
        "type": "function",
        "function": {
            "name": tool.name,
            "description": tool.description,
            "parameters": parameters,
        },
    }
