"""A strict OpenAI-style server on loopback that replies from the same scripts."""

from contextlib import suppress
import json

from aiohttp import web
from aiohttp.test_utils import TestServer

from .scripted_ollama import Reply, ScriptedOllama, _lines


class ScriptedOpenAi(ScriptedOllama):
    def __init__(self):
        super().__init__()
        self.described = {}
        """What the list of models adds to a name."""
        self.unknown_fields = set()
        self.headers = []
        self.reasoning_field = "reasoning_content"

    async def start(self, **options):
        app = web.Application(middlewares=[self._check_key])
        app.router.add_get("/v1/models", self._tags)
        app.router.add_post("/v1/chat/completions", self._chat)
        self.server = TestServer(app, host="127.0.0.1", port=self.port)
        await self.server.start_server(**options)
        self.port = self.server.port
        self.url = str(self.server.make_url("")).rstrip("/")

    async def _tags(self, request):
        self.headers.append(dict(request.headers))
        models = [{"id": name, **self.described.get(name, {})} for name in self.models]
        # llama.cpp's second list
        seeing = [
            {"model": name, "capabilities": ["completion", "multimodal"]}
            for name, facts in self.models.items()
            if facts and "vision" in facts[1]
        ]
        return web.json_response({"data": models, "models": seeing})

    async def _chat(self, request):
        self.headers.append(dict(request.headers))
        body = await request.json()
        if unknown := self.unknown_fields & set(body):
            return _error(400, f"Unknown parameter: {unknown.pop()}")
        if not _is_paired(body["messages"]):
            return _error(400, "A call and its result do not match")
        body["options"] = {"num_predict": body["max_tokens"]}
        reply = self._as_the_family_would(body, self._reply_to(body))
        # The client stops reading at the last event, short of the stream's end.
        self.broke_off = True
        if reply.body is not None:
            kind = "text/html" if reply.body.startswith("<") else "text/event-stream"
            return web.Response(text=reply.body, status=reply.status, content_type=kind)
        if reply.status != 200:
            return _error(reply.status, reply.error)

        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        constrained = "response_format" in body
        for delta, logprobs in self._deltas(reply, constrained=constrained):
            # The agent hangs up once it knows the rest.
            with suppress(ConnectionError):
                await response.write(event(delta, logprobs=logprobs).encode())
        if reply.hold:
            with self._noting_a_hang_up():
                await reply.hold.wait()
        if reply.drop:
            request.transport.close()
        elif reply.error:
            await response.write(_data({"error": {"message": reply.error}}).encode())
        elif reply.done_reason:
            with suppress(ConnectionError):
                await response.write(ending(reply.done_reason, reply.tokens).encode())
        return response

    def _deltas(self, reply, *, constrained):
        for index, line in enumerate(_lines(reply, constrained=constrained)):
            match line["message"]:
                case {"thinking": thought}:
                    yield {self.reasoning_field: thought}, None
                case {"tool_calls": [{"function": function}]}:
                    for piece in _call_pieces(index, **function):
                        yield {"tool_calls": [piece]}, None
                case message:
                    yield message, {"content": line.get("logprobs")}


def event(delta, finish_reason=None, logprobs=None):
    choice = {"delta": delta, "finish_reason": finish_reason, "logprobs": logprobs}
    return _data({"choices": [choice]})


def ending(reason, tokens=7):
    usage = {"prompt_tokens": 100, "completion_tokens": tokens}
    return (
        f"{event({}, reason)}{_data({'choices': [], 'usage': usage})}data: [DONE]\n\n"
    )


def written_calls(*arguments, tokens=7):
    """Return calls of `control` as they are given, all under one index."""
    pieces = [
        {"index": 0, "id": f"id{n}", "function": {"name": "control", "arguments": text}}
        for n, text in enumerate(arguments)
    ]
    return Reply(body=event({"tool_calls": pieces}) + ending("tool_calls", tokens))


def _data(value):
    return f"data: {json.dumps(value)}\n\n"


def _error(status, message):
    return web.json_response({"error": {"message": message}}, status=status)


def _is_paired(messages):
    waiting = []
    for message in messages:
        if message["role"] == "tool":
            if message["tool_call_id"] not in waiting:
                return False
            waiting.remove(message["tool_call_id"])
        elif waiting:
            return False
        else:
            waiting = [call["id"] for call in message.get("tool_calls", ())]
    return not waiting


def _call_pieces(index, name, arguments):
    yield {"index": index, "id": f"id{index}", "function": {"name": name}}
    text = json.dumps(arguments)
    for start in range(0, len(text), 5):
        yield {"index": index, "function": {"arguments": text[start : start + 5]}}
