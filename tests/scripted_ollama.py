"""An Ollama on loopback that replies from a script."""

import asyncio
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
import json
from math import log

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
_THINKS = ["completion", "tools", "thinking"]
# What Ollama shows of each. `ScriptedOllama` behaves as these facts make it behave.
FAMILIES = {
    "qwen3:8b": {
        "size": 8.2e9,
        "garbles": True,
        "template": '{{ range .Tools }}{"function": {{ .Function }}}{{ end }}',
    },
    "llama3.1:8b": {
        "size": 8e9,
        "garbles": True,
        "template": "{{ range $.Tools }}\n{{- . }}\n{{ end }}",
    },
    "qwen3.5:2b": {"size": 2.3e9, "parser": "qwen3.5", "info": {"ssm.state_size": 128}},
    "qwen3.5:9b": {"size": 9.7e9, "parser": "qwen3.5", "info": {"ssm.state_size": 128}},
    "gpt-oss:20b": {
        "size": 20.9e9,
        "template": "Reasoning: {{ .ThinkLevel }}",
        "info": {"expert_count": 32, "expert_used_count": 4},
    },
    "lfm2:8b-a1b": {
        "size": 8.3e9,
        "info": {"expert_count": 32, "expert_used_count": 4},
    },
    "ministral:8b": {"size": 8e9, "alternates": True},
    "seeing:8b": {"size": 8e9, "capabilities": ["completion", "tools", "vision"]},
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
    body: str | None = None
    """Sent as it is, in place of all the above but the status."""
    odds: dict | None = None
    """The model's own choices for the first word of a constrained reply."""
    drop: bool = False
    """The connection is cut after the messages."""
    tokens: int = 7


def call(tool, **arguments):
    return tool, arguments


def control(action, device, value=None, **more):
    extra = {} if value is None else {"value": value}
    more = {key.removesuffix("_"): each for key, each in more.items()}
    return call("control", action=action, device=device, **extra, **more)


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
        self.hung_up = asyncio.Event()
        """Set when a client closes a request that was being held."""
        self.answer = None
        """A function from a request to its reply, in place of the script."""
        self.remote = set()
        """The models that are aliases of a cloud model."""
        self.library = {}
        """The models that can be pulled."""
        self.pull_reply = Reply()
        self.instead = None
        """A handler that takes every request, in place of the server's own."""
        self.port = 0
        self.version = "0.33.0"
        self.shown = {}
        """What `/api/show` adds for every model."""
        self.drops_unknown_calls = False
        """As Ollama's parser for Go templates does."""

    def install(self, name):
        """Add one of `FAMILIES`, and return its name."""
        family = FAMILIES[name]
        self.models[name] = int(family["size"]), family.get("capabilities", _THINKS)
        return name

    async def start(self, **options):
        """Start, or start again on the same port."""
        app = web.Application(middlewares=[self._check_key])
        app.router.add_get("/api/tags", self._tags)
        app.router.add_get("/api/version", self._version)
        app.router.add_post("/api/show", self._show)
        app.router.add_post("/api/chat", self._chat)
        app.router.add_post("/api/pull", self._pull)
        self.server = TestServer(app, host="127.0.0.1", port=self.port)
        await self.server.start_server(**options)
        self.port = self.server.port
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
        return await (self.instead or handler)(request)

    async def _tags(self, _request):
        if self.tags_reply is not None:
            return self.tags_reply
        models = [{"model": name, **self._origin(name)} for name in self.models]
        return web.json_response({"models": models})

    async def _version(self, _request):
        return web.json_response({"version": self.version})

    def _origin(self, name):
        return {"remote_host": "https://cloud.invalid"} if name in self.remote else {}

    @contextmanager
    def _noting_a_hang_up(self):
        try:
            yield
        except asyncio.CancelledError, ConnectionError:
            self.hung_up.set()
            raise

    async def _pull(self, request):
        name, reply = (await request.json())["model"], self.pull_reply
        response = web.StreamResponse()
        await response.prepare(request)

        async def send(**line):
            await response.write(json.dumps(line).encode() + b"\n")

        await send(status="pulling manifest")
        if name not in self.library:
            self.broke_off = True
            await send(error="pull model manifest: file does not exist")
            return response
        completed = 100
        for _ in range(2):
            await send(status="pulling", digest="a", total=400, completed=completed)
        self.asked.set()
        self.broke_off |= bool(reply.hold)
        while reply.hold and not reply.hold.is_set():
            with self._noting_a_hang_up():
                await asyncio.sleep(0.1)
                completed = min(completed + 2, 399)
                await send(status="pulling", digest="a", total=400, completed=completed)
        await send(status="pulling", digest="a", total=400, completed=400)
        if reply.done_reason:
            self.models[name] = self.library[name]
            await send(status="success")
        return response

    async def _show(self, request):
        name = (await request.json())["model"]
        if name not in self.models:
            return web.json_response({"error": f"model '{name}' not found"}, status=404)
        size, capabilities = self.models[name]
        family = FAMILIES.get(name, {})
        info = {f"x.{key}": value for key, value in family.get("info", {}).items()}
        info |= {"general.architecture": "x", "general.parameter_count": size}
        parser = f"\nPARSER {family['parser']}" if "parser" in family else ""
        shown = {
            "model_info": info,
            "capabilities": capabilities,
            "template": family.get("template", "{{ .Prompt }}"),
            "modelfile": f"FROM x{parser}",
        }
        return web.json_response(shown | self.shown | self._origin(name))

    def _as_the_family_would(self, body, reply):
        family = FAMILIES.get(body["model"], {})
        if family.get("alternates") and not _alternates(body["messages"]):
            self.broke_off = True
            return Reply(status=500, error="conversation roles must alternate")
        if family.get("garbles") and body.get("tools"):
            return says("I have no such function.")
        is_old = [*map(int, self.version.split("."))] < [0, 31, 2]
        if "parser" in family and is_old and not body.get("think"):
            body["ignored_format"] = body.pop("format", None)
        if "ThinkLevel" in family.get("template", ""):
            needed = 400 if "low" in str(body.get("think", body)) else 2000
            if body["options"]["num_predict"] < needed:
                return Reply(thinking="We need to", done_reason="length")
        if self.drops_unknown_calls and reply.calls and body.get("tools"):
            offered = {tool["function"]["name"] for tool in body["tools"]}
            kept = [each for each in reply.calls if each[0] in offered]
            return replace(reply, calls=kept, tokens=20)
        return reply

    def _reply_to(self, body):
        if body["options"]["num_predict"] == 1:
            self.warmups.append(body)
            return Reply(done_reason="length")
        if self.answer:
            return self.answer(body)
        self.requests.append(body)
        self.asked.set()
        return self.script.popleft() if self.script else Reply()

    async def _chat(self, request):
        body = await request.json()
        if body["model"] not in self.models:
            return web.json_response({"error": "model not found"}, status=404)
        reply = self._as_the_family_would(body, self._reply_to(body))
        self.broke_off |= bool(reply.error or reply.hold or "format" in body)
        if reply.body is not None:
            self.broke_off = True
            return web.Response(text=reply.body, status=reply.status)
        if reply.status != 200:
            return web.json_response({"error": reply.error}, status=reply.status)

        response = web.StreamResponse()
        await response.prepare(request)

        async def send(line):
            # The agent hangs up once it knows the rest.
            with suppress(ConnectionError):
                await response.write(json.dumps(line).encode() + b"\n")

        for line in _lines(reply, constrained="format" in body):
            await send(line)
        if reply.hold:
            with self._noting_a_hang_up():
                await reply.hold.wait()
        if reply.drop:
            request.transport.close()
        elif reply.error:
            await send({"error": reply.error})
        elif reply.done_reason:
            end = {"done": True, "done_reason": reply.done_reason}
            end["eval_count"] = reply.tokens
            await send(
                {"message": {"role": "assistant"}, "prompt_eval_count": 100, **end}
            )
        return response


def _alternates(messages):
    """Check as Mistral's templates do, which pass over calls and results."""
    roles = [
        message["role"]
        for message in messages
        if message["role"] in {"user", "assistant"} and not message.get("tool_calls")
    ]
    return all((role == "user") == (at % 2 == 0) for at, role in enumerate(roles))


def _short(tool, arguments):
    """Write a call as {action or tool: its subject, …}."""
    rest = dict(arguments)
    head = rest.pop("action", tool)
    subject = next((k for k in ("device", "text", "which", "name") if k in rest), None)
    when = {"when": rest.pop("when")} if tool == "control" and "when" in rest else {}
    return {**when, str(head): rest.pop(subject, ""), **rest}


def _lines(reply, *, constrained):
    for message in _messages(reply, constrained=constrained):
        if reply.odds and message.get("content", "").startswith('[{"'):
            top = [{"token": t, "logprob": log(p)} for t, p in reply.odds.items()]
            yield {"message": {"role": "assistant", "content": '[{"'}}
            yield {
                "message": {"role": "assistant", "content": message["content"][3:]},
                "logprobs": [{**top[0], "top_logprobs": top}],
            }
        else:
            yield {"message": {"role": "assistant", **message}}


def _messages(reply, *, constrained):
    if reply.thinking:
        yield {"thinking": reply.thinking}
    chunks = reply.say
    if constrained and reply.calls:
        chunks = [json.dumps([_short(*each) for each in reply.calls])]
    elif constrained and chunks:
        chunks = ['[{"say":"', *(json.dumps(chunk)[1:-1] for chunk in chunks), '"}]']
    for chunk in (*chunks, *reply.raw):
        yield {"content": chunk}
    for tool, arguments in () if constrained else reply.calls:
        yield {"tool_calls": [{"function": {"name": tool, "arguments": arguments}}]}


def after_the_prefix(request):
    """Return a large model's history and last message."""
    messages = request["messages"]
    texts = (message.get("content") or "" for message in messages)
    home = next(at for at, text in enumerate(texts) if "The devices, by area" in text)
    return messages[home + 2 :]
