"""An Ollama on loopback that replies from a script."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
import json

from aiohttp import web
from aiohttp.test_utils import TestServer

SMALL = "small:1b"
LARGE = "large:8b"
MODELS = {
    SMALL: (1_700_000_000, ["completion", "tools"]),
    LARGE: (8_000_000_000, ["completion", "tools", "thinking"]),
    "toolless:8b": (8_000_000_000, ["completion"]),
    "embedder:1b": (100_000_000, ["embedding"]),
}


@dataclass
class Reply:
    """One reply. It is put into the dialect of the request that it answers."""

    calls: list = field(default_factory=list)
    say: list = field(default_factory=list)
    raw: list = field(default_factory=list)
    thinking: str = ""
    status: int = 200
    error: str | None = None
    done_reason: str | None = "stop"
    hold: asyncio.Event | None = None


def call(tool, **arguments):
    return tool, arguments


def control(action, device, value=None):
    extra = {} if value is None else {"value": value}
    return call("control", action=action, device=device, **extra)


def calls(*items):
    return Reply(calls=list(items))


def says(*chunks):
    return Reply(say=list(chunks))


class ScriptedOllama:
    def __init__(self):
        self.models = dict(MODELS)
        self.script = deque()
        self.requests = []
        self.warmups = []
        self.api_key = None
        self.broke_off = False
        self.tags_reply = None
        self.asked = asyncio.Event()
        app = web.Application(middlewares=[self._check_key])
        app.router.add_get("/api/tags", self._tags)
        app.router.add_post("/api/show", self._show)
        app.router.add_post("/api/chat", self._chat)
        self.server = TestServer(app, host="127.0.0.1")

    async def start(self):
        await self.server.start_server()
        self.url = str(self.server.make_url("")).rstrip("/")

    async def stop(self):
        await self.server.close()

    def will(self, *replies):
        self.script.extend(replies)

    @property
    def everything_sent(self):
        return json.dumps([self.warmups, self.requests], ensure_ascii=False)

    @property
    def last_message(self):
        return self.requests[-1]["messages"][-1]["content"]

    @web.middleware
    async def _check_key(self, request, handler):
        given = request.headers.get("Authorization")
        if self.api_key and given != f"Bearer {self.api_key}":
            return web.json_response({"error": "unauthorized"}, status=401)
        return await handler(request)

    async def _tags(self, _request):
        if self.tags_reply is not None:
            return self.tags_reply
        return web.json_response({"models": [{"model": m} for m in self.models]})

    async def _show(self, request):
        name = (await request.json())["model"]
        if name not in self.models:
            return web.json_response({"error": f"model '{name}' not found"}, status=404)
        size, capabilities = self.models[name]
        info = {"general.parameter_count": size}
        return web.json_response({"model_info": info, "capabilities": capabilities})

    async def _chat(self, request):
        body = await request.json()
        if body["model"] not in self.models:
            return web.json_response({"error": "model not found"}, status=404)
        if body["options"]["num_predict"] == 1:
            self.warmups.append(body)
            reply = Reply(done_reason="length")
        else:
            self.requests.append(body)
            self.asked.set()
            reply = self.script.popleft() if self.script else Reply()
        self.broke_off |= bool(reply.error or reply.hold)
        if reply.status != 200:
            return web.json_response({"error": reply.error}, status=reply.status)

        response = web.StreamResponse()
        await response.prepare(request)

        async def send(line):
            await response.write(json.dumps(line).encode() + b"\n")

        for message in _messages(reply, constrained="format" in body):
            await send({"message": {"role": "assistant", **message}})
        if reply.hold:
            await reply.hold.wait()
        if reply.error:
            await send({"error": reply.error})
        elif reply.done_reason:
            end = {"done": True, "done_reason": reply.done_reason, "eval_count": 7}
            await send({"message": {"role": "assistant"}, **end})
        return response


def _messages(reply, *, constrained):
    if reply.thinking:
        yield {"thinking": reply.thinking}
    chunks = reply.say
    if constrained and reply.calls:
        objects = [
            arguments if tool == "control" else {"tool": tool, **arguments}
            for tool, arguments in reply.calls
        ]
        chunks = [json.dumps(objects)]
    elif constrained and chunks:
        chunks = ['{"say":"', *(json.dumps(chunk)[1:-1] for chunk in chunks), '"}']
    for chunk in (*chunks, *reply.raw):
        yield {"content": chunk}
    for tool, arguments in () if constrained else reply.calls:
        yield {"tool_calls": [{"function": {"name": tool, "arguments": arguments}}]}
