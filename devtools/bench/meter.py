"""Count a case's model calls and tokens, including those that were not cached."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import takewhile
from typing import Any

import aiohttp

from ..errors import UsageError
from .case import Usage
from .proxy import Chat, RecordingProxy, recording_proxy
from .vocabulary import Vocabulary


class Meter:
    """Follows what Ollama's cache holds: the last prompt, and what was written."""

    def __init__(
        self, session: aiohttp.ClientSession, proxy: RecordingProxy, tokens: list[str]
    ) -> None:
        self.proxy = proxy
        self._session = session
        self._vocabulary = Vocabulary(tokens)
        self._cached: list[str] = []

    async def async_read(self) -> Usage:
        """Return the usage since the last reading, without that of warming up."""
        calls = []
        uncached = 0
        for chat in self.proxy.take_chats():
            read_anew = await self._async_uncached(chat) if chat.finished else 0
            if not chat.warm_up:
                calls.append(chat)
                uncached += read_anew
        return Usage(
            model_calls=len(calls),
            prompt_tokens=sum(chat.count("prompt_eval_count") for chat in calls),
            uncached_prompt_tokens=uncached,
            output_tokens=sum(chat.count("eval_count") for chat in calls),
        )

    async def _async_uncached(self, chat: Chat) -> int:
        rendering = await _async_post(
            self._session,
            "api/chat",
            chat.request | {"_debug_render_only": True, "stream": False},
        )
        text = rendering["_debug_info"]["rendered_template"]
        prompt = list(self._vocabulary.split(text))
        pairs = zip(prompt, self._cached, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        self._cached = [*prompt, *self._vocabulary.split(chat.text)]
        # The server reads the last token again even if it has all of them.
        return max(
            round(chat.count("prompt_eval_count") * (1 - shared / len(prompt))), 1
        )


@asynccontextmanager
async def metering(url: str, model: str) -> AsyncIterator[Meter]:
    """Put a meter in front of the server at `url`."""
    async with (
        aiohttp.ClientSession(
            f"{url.rstrip('/')}/", timeout=aiohttp.ClientTimeout()
        ) as session,
        recording_proxy(session) as proxy,
    ):
        shown = await _async_post(
            session, "api/show", {"model": model, "verbose": True}
        )
        tokens = shown.get("model_info", {}).get("tokenizer.ggml.tokens") or []
        yield Meter(session, proxy, tokens)


async def _async_post(
    session: aiohttp.ClientSession, path: str, body: dict[str, Any]
) -> Any:
    try:
        async with session.post(path, json=body, raise_for_status=True) as response:
            return await response.json()
    except aiohttp.ClientError as err:
        raise UsageError(f"Ollama did not answer /{path}: {err}") from err
