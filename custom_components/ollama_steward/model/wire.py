"""JSON over HTTP, as Ollama speaks it.

The `ollama` package is not used: it drops the fields that mark a cloud model and
the cause of a failed connection, cannot send `truncate`, and takes no HTTP client.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
import json
from typing import Any

import httpx

from .errors import Fault, ModelError, refusal

LOOKUP_SECONDS = 10.0
# Loading a model and reading a prompt are silent, and slow without a GPU.
_TIMEOUT = httpx.Timeout(300, connect=5)
_MOST_BYTES = 4 * 2**20

type Json = dict[str, Any]


@dataclass(frozen=True)
class Wire:
    """The way to one server. Use it inside `naming_faults`."""

    client: httpx.AsyncClient
    url: str
    api_key: str | None = field(repr=False)

    async def async_get(self, path: str, body: Json | None = None) -> Json:
        """Return a reply that is one object."""
        async with asyncio.timeout(LOOKUP_SECONDS), self._open(path, body) as response:
            return _checked(response, await _whole(response))

    async def async_stream(self, path: str, body: Json) -> AsyncGenerator[Json]:
        """Yield a reply's lines. Closing this closes the request."""
        async with self._open(path, body) as response:
            rest = b""
            async for data in response.aiter_bytes():
                *lines, rest = _bounded(rest + data).split(b"\n")
                for line in filter(bytes.strip, lines):
                    yield _checked(response, line)
            if rest.strip():
                try:
                    last = _checked(response, rest)
                except ValueError:
                    if rest.startswith(b"{"):
                        raise ModelError(Fault.CUT_SHORT) from None
                    raise
                yield last

    @asynccontextmanager
    async def _open(
        self, path: str, body: Json | None
    ) -> AsyncIterator[httpx.Response]:
        headers = {"Content-Type": "application/json"}
        if self.api_key:
            headers["Authorization"] = f"Bearer {self.api_key}"
        async with self.client.stream(
            "POST" if body else "GET",
            f"{self.url}/api/{path}",
            # Escaped, since a sentence may hold half a surrogate pair.
            content=json.dumps(body) if body else None,
            headers=headers,
            timeout=_TIMEOUT,
        ) as response:
            if not response.is_success:
                text = ""
                # A proxy's error page is not JSON.
                with suppress(LookupError, TypeError, ValueError):
                    text = str(json.loads(await _whole(response))["error"])
                raise refusal(response.status_code, text)
            yield response


async def _whole(response: httpx.Response) -> bytes:
    whole = b""
    async for data in response.aiter_bytes():
        whole = _bounded(whole + data)
    return whole


def _bounded(data: bytes) -> bytes:
    if len(data) > _MOST_BYTES:
        raise ModelError(Fault.NOT_OLLAMA, "an endless reply")
    return data


def _checked(response: httpx.Response, data: bytes) -> Json:
    parsed: Json = json.loads(data)
    if error := parsed.get("error"):
        raise refusal(response.status_code, str(error))
    return parsed
