"""A stand-in for Ollama that answers at once, from a thread of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import json
from threading import Thread
import time
from typing import Any, override

from ..ports import LOOPBACK

MODEL = "instant:latest"
_FACTS = {
    "/api/tags": {"models": [{"model": MODEL}]},
    "/api/show": {"model_info": {}, "capabilities": ["completion", "tools"]},
}


class InstantModel(ThreadingHTTPServer):
    """Makes the call that it was given, if any, and after that only speaks."""

    def __init__(self) -> None:
        super().__init__((LOOPBACK, 0), _Handler)
        self.url = f"http://{LOOPBACK}:{self.server_port}"
        self.begin_turn(None)

    def begin_turn(self, control: dict[str, str] | None) -> None:
        """Forget the last turn. `control` holds the arguments of the next call."""
        self._control = control
        self.prompts: list[list[str]] = []
        self.schema = ""
        self.seconds = 0.0

    def chat(self, request: dict[str, Any]) -> dict[str, Any]:
        """Record a request's messages, and answer it."""
        self.prompts.append([each.get("content", "") for each in request["messages"]])
        self.schema += json.dumps(request.get("format"), ensure_ascii=False)
        control, self._control = self._control, None
        message = (
            {"tool_calls": [{"function": {"name": "control", "arguments": control}}]}
            if control
            else {"content": "That is how it is."}
        )
        return {"message": {"role": "assistant", **message}, "done": True}


class _Handler(BaseHTTPRequestHandler):
    server: InstantModel
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        started = time.perf_counter()
        request = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = _FACTS.get(self.path) or self.server.chat(json.loads(request))
        body = f"{json.dumps(answer)}\n".encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.seconds += time.perf_counter() - started
        self.wfile.write(body)

    def do_GET(self) -> None:
        self.do_POST()

    @override
    def log_message(self, *_: Any, **__: Any) -> None:
        """Keep requests off the terminal."""


@contextmanager
def instant_model() -> Iterator[InstantModel]:
    """Serve on loopback meanwhile."""
    with InstantModel() as server:
        Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()
