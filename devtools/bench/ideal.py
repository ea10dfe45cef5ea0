"""A stand-in for Ollama that gives the replies which a case says are right."""

from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
import json
from pathlib import Path
from typing import Any

from aiohttp import web
import probatio
import yaml

from ..errors import UsageError
from ..ports import LOOPBACK, available_port
from .case import Reply, Script
from .case_schema import SCRIPT
from .serving import serving

NAME = "ideal:8b"
_FACTS = {
    "/api/tags": {"models": [{"model": NAME}]},
    "/api/show": {
        "model_info": {"general.parameter_count": 8_000_000_000},
        "capabilities": ["completion", "tools"],
    },
}


class IdealModel:
    """Gives one reply a round, and empty ones when it has no more."""

    def __init__(self) -> None:
        self.url = f"http://{LOOPBACK}:{available_port()}"
        self._replies: deque[Reply] = deque()

    def begin_turn(self, replies: Iterable[Reply]) -> None:
        """Take the replies to the sentence that is about to be said."""
        self._replies = deque(replies)

    async def async_handle(self, request: web.Request) -> web.Response:
        """Answer one request."""
        if request.path in _FACTS:
            return web.json_response(_FACTS[request.path])
        if request.path != "/api/chat":
            raise web.HTTPNotFound
        warm_up = (await request.json()).get("options", {}).get("num_predict") == 1
        reply = self._replies.popleft() if self._replies and not warm_up else ""
        lines = (
            {"message": {"role": "assistant", **_message(reply)}},
            {"message": {"role": "assistant"}, "done": True, "done_reason": "stop"},
        )
        # YAML reads a date as a date.
        text = "".join(f"{json.dumps(line, default=str)}\n" for line in lines)
        return web.Response(text=text)


def _message(reply: Reply) -> dict[str, Any]:
    if isinstance(reply, str):
        return {"content": reply}
    calls = [
        {"name": call["tool"], "arguments": {k: call[k] for k in call if k != "tool"}}
        for call in reply
    ]
    return {"content": "", "tool_calls": [{"function": call} for call in calls]}


@asynccontextmanager
async def ideal_model() -> AsyncIterator[IdealModel]:
    """Serve on loopback meanwhile."""
    model = IdealModel()
    async with serving(model.url, model.async_handle):
        yield model


def load_scripts(paths: Iterable[Path]) -> Script:
    """Read files that map sentences to replies. This blocks."""
    script: dict[str, list[Reply]] = {}
    for path in paths:
        try:
            script |= SCRIPT(yaml.safe_load(path.read_bytes()))
        except OSError as err:
            raise UsageError(f"{path}: {err.strerror}") from err
        except (yaml.YAMLError, probatio.Invalid) as err:
            raise UsageError(f"{path}: {' '.join(str(err).split())}") from err
    return script
