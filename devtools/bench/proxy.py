"""A proxy on loopback that records every agent's chats with Ollama alike."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
import json
from typing import Any

import aiohttp
from aiohttp import web

from .. import llama_cpp
from ..ports import LOOPBACK, available_port
from .case import Round
from .serving import serving

_CHAT = "/api/chat"


@dataclass
class Chat:
    """One request to the model, and as much of its answer as arrived."""

    request: dict[str, Any]
    warm_up: bool
    answer: bytearray = field(default_factory=bytearray)

    @property
    def chunks(self) -> list[dict[str, Any]]:
        """Return the answer's whole lines."""
        if "max_tokens" in self.request:
            return llama_cpp.as_ollama_chunks(self.answer)
        return [json.loads(line) for line in self.answer.split(b"\n")[:-1]]

    @property
    def finished(self) -> bool:
        """Tell whether the model got to the end."""
        return any(chunk.get("done") for chunk in self.chunks)

    @property
    def text(self) -> str:
        """Return what the model wrote, less the tool calls that Ollama parsed."""
        return "".join(c.get("message", {}).get("content", "") for c in self.chunks)

    def as_round(self) -> Round:
        """Return the last message that was sent, and all that was written."""
        calls = [
            json.dumps(
                {"tool": call["function"]["name"], **call["function"]["arguments"]},
                ensure_ascii=False,
            )
            for chunk in self.chunks
            for call in chunk.get("message", {}).get("tool_calls") or ()
        ]
        last = (self.request.get("messages") or [{}])[-1]
        return Round(last.get("content", ""), " ".join([self.text, *calls]).strip())

    def count(self, name: str) -> int:
        """Return one of Ollama's counts; an unfinished answer has none."""
        return sum(chunk.get(name, 0) for chunk in self.chunks)

    @property
    def written_tokens(self) -> int:
        """Return Ollama's count or, if the agent hung up, the lines that it sent."""
        return self.count("eval_count") or len(self.chunks)


class RecordingProxy:
    """Passes requests on. While `warming`, it keeps them as cheap as it can."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.url = f"http://{LOOPBACK}:{available_port()}"
        self.warming = False
        self._session = session
        self._chats: list[Chat] = []
        self._last: Chat | None = None

    def take_chats(self) -> list[Chat]:
        """Return the chats that reached Ollama since the last call."""
        chats, self._chats = self._chats, []
        return chats

    async def async_handle(self, request: web.Request) -> web.StreamResponse:
        """Answer one request."""
        if request.path not in {_CHAT, llama_cpp.CHAT}:
            return await self._async_forward(request, await request.read(), bytearray())
        chat = Chat(await request.json(), self.warming)
        if request.path == llama_cpp.CHAT:
            chat.request["timings_per_token"] = True
        elif chat.warm_up:
            chat.request.setdefault("options", {})["num_predict"] = 1
            last = self._last
            if last and last.request == chat.request and last.finished:
                # The server's cache is already as this request would leave it.
                return web.Response(body=bytes(last.answer))
        self._chats.append(chat)
        self._last = chat
        body = json.dumps(chat.request).encode()
        return await self._async_forward(request, body, chat.answer)

    async def _async_forward(
        self, request: web.Request, body: bytes, record: bytearray
    ) -> web.StreamResponse:
        response = web.StreamResponse()
        try:
            async with self._session.request(
                request.method, request.path.lstrip("/"), data=body
            ) as upstream:
                response.set_status(upstream.status)
                await response.prepare(request)
                async for piece in upstream.content.iter_any():
                    if upstream.ok:
                        record += piece
                    await response.write(piece)
        except aiohttp.ClientError as err:
            if not response.prepared:
                raise web.HTTPBadGateway(text=str(err)) from err
        return response


@asynccontextmanager
async def recording_proxy(
    session: aiohttp.ClientSession,
) -> AsyncIterator[RecordingProxy]:
    """Run a proxy in front of the session's server."""
    proxy = RecordingProxy(session)
    async with serving(proxy.url, proxy.async_handle):
        yield proxy
