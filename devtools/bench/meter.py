"""Count a case's model calls and tokens, including those that were not cached."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from itertools import takewhile
from typing import Any

import aiohttp

from ..errors import UsageError
from .case import Usage
from .proxy import Chat, RecordingProxy, recording_proxy
from .vocabulary import Vocabulary

_NANOSECONDS = 1e9


class Meter:
    """Follows what Ollama's cache holds: the last prompt, and what was written."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        proxy: RecordingProxy,
        tokens: list[str] | None,
    ) -> None:
        self.proxy = proxy
        self._session = session
        self._vocabulary = None if tokens is None else Vocabulary(tokens)
        self._cached: list[str] = []

    async def async_read(self) -> Usage:
        """Return the usage since the last reading, without that of warming up."""
        chats = self.proxy.take_chats()
        calls = [chat for chat in chats if not chat.warm_up]
        uncached = 0
        for chat in chats:
            read_anew = await self._async_uncached(chat)
            if not chat.warm_up:
                uncached += read_anew
        return Usage(
            model_calls=len(calls),
            prompt_tokens=sum(chat.count("prompt_eval_count") for chat in calls),
            uncached_prompt_tokens=uncached,
            output_tokens=sum(chat.written_tokens for chat in calls),
            prompt_seconds=_reading_seconds(calls),
            warm_up_seconds=_reading_seconds(chat for chat in chats if chat.warm_up),
            rounds=[chat.as_round() for chat in calls],
        )

    async def _async_uncached(self, chat: Chat) -> int:
        if self._vocabulary is None or not chat.chunks:
            return chat.count("uncached_count")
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
        size = chat.count("prompt_eval_count") or len(prompt)
        return max(round(size * (1 - shared / len(prompt))), 1)


def _reading_seconds(chats: Iterable[Chat]) -> float:
    nanoseconds = sum(chat.count("prompt_eval_duration") for chat in chats)
    return round(nanoseconds / _NANOSECONDS, 3)


@asynccontextmanager
async def metering(
    url: str, model: str, *, estimate: bool = True
) -> AsyncIterator[Meter]:
    """Put a meter in front of the server at `url`, to `estimate` its cache or not."""
    async with (
        aiohttp.ClientSession(
            f"{url.rstrip('/')}/", timeout=aiohttp.ClientTimeout()
        ) as session,
        recording_proxy(session) as proxy,
    ):
        tokens = None
        if estimate:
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
