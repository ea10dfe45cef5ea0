"""Ollama's wire."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from ssl import SSLContext
from typing import Any, cast

import httpx
import ollama

from .errors import Fault, ModelError, naming_faults
from .messages import Call, Message, Reply, Schema, ToolSpec

_CONNECT_SECONDS = 5
_LOOKUP_SECONDS = 10
# Loading a model and reading a prompt are silent, and slow without a GPU.
_SILENCE_SECONDS = 300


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


class Server:
    """One Ollama server."""

    def __init__(self, url: str, api_key: str | None, ssl_context: SSLContext) -> None:
        self._client = ollama.AsyncClient(
            host=url,
            headers={"Authorization": f"Bearer {api_key}"} if api_key else None,
            verify=ssl_context,
            timeout=httpx.Timeout(_SILENCE_SECONDS, connect=_CONNECT_SECONDS),
        )

    async def async_close(self) -> None:
        """Close the connections."""
        await self._client.close()  # type: ignore[no-untyped-call]

    async def async_models(self) -> list[str]:
        """Return the names of the installed models."""
        with naming_faults():
            async with asyncio.timeout(_LOOKUP_SECONDS):
                listing = await self._client.list()
        return sorted(model.model for model in listing.models if model.model)

    async def async_facts(self, model: str) -> ModelFacts:
        """Return a model's size and capabilities."""
        with naming_faults():
            async with asyncio.timeout(_LOOKUP_SECONDS):
                shown = await self._client.show(model)
        info = shown.modelinfo or {}
        capabilities = shown.capabilities or ["completion"]
        return ModelFacts(
            parameters=info.get("general.parameter_count"),
            context_length=info.get(
                f"{info.get('general.architecture')}.context_length"
            ),
            chats="completion" in capabilities,
            uses_tools="tools" in capabilities,
            thinks="thinking" in capabilities,
        )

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
        with naming_faults():
            stream = await self._client.chat(
                model=options.model,
                messages=[_message(message) for message in messages],
                tools=[_tool(tool) for tool in tools],
                format=schema,
                stream=True,
                think=options.think,
                keep_alive=options.keep_alive_seconds,
                options={
                    "num_ctx": options.context_size,
                    "num_predict": options.output_limit,
                    # Greedy decoding sends thinking models round in circles.
                    **({} if options.think else {"temperature": 0}),
                },
            )
            async with aclosing(cast("AsyncGenerator[ollama.ChatResponse]", stream)):
                finished = False
                async for chunk in stream:
                    reply.calls += [
                        Call(call.function.name, call.function.arguments)
                        for call in chunk.message.tool_calls or ()
                    ]
                    if chunk.done:
                        finished = True
                        reply.complete = chunk.done_reason != "length"
                        reply.prompt_tokens = chunk.prompt_eval_count or 0
                        reply.output_tokens = chunk.eval_count or 0
                    if chunk.message.content:
                        yield chunk.message.content
        if not finished:
            raise ModelError(Fault.CUT_SHORT)


def _message(message: Message) -> dict[str, Any]:
    return {
        "role": message.role,
        "content": message.text,
        "tool_name": message.tool,
        "tool_calls": [
            {"function": {"name": call.tool, "arguments": call.arguments}}
            for call in message.calls
        ],
    }


def _tool(tool: ToolSpec) -> dict[str, Any]:
    parameters = {
        "type": "object",
        "properties": tool.parameters,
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
