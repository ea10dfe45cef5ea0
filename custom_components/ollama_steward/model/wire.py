"""Ollama's official client, over Home Assistant's own HTTP client."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
import json
from typing import Any, Literal, override

import httpx
import ollama

from .errors import Fault, ModelError, refusal

LOOKUP_SECONDS = 10.0
# Loading a model and reading a prompt are silent, and slow without a GPU.
TIMEOUT = httpx.Timeout(300, connect=5)
_LONGEST_LINE = 4 * 2**20

type Json = dict[str, Any]


@dataclass(frozen=True)
class Wire(httpx.AsyncBaseTransport):
    """The way to one server. Use it inside `naming_faults`."""

    client: httpx.AsyncClient
    url: str
    api_key: str | None = field(repr=False)

    async def async_get(self, path: str, body: Json | None = None) -> Json:
        """Return a lookup whole: the client would drop what marks a cloud model."""
        async with (
            asyncio.timeout(LOOKUP_SECONDS),
            httpx.AsyncClient(transport=self, timeout=TIMEOUT) as client,
        ):
            response = await client.request(
                "POST" if body else "GET", f"{self.url}/api/{path}", json=body
            )
        parsed: Json = response.json()
        if error := parsed.get("error"):
            raise refusal(response.status_code, str(error))
        return parsed

    async def async_stream(
        self, call: Literal["chat", "pull"], body: Json
    ) -> AsyncGenerator[Json]:
        """Yield a reply's lines. Closing this closes the request."""
        client = ollama.AsyncClient(self.url, transport=self, timeout=TIMEOUT)
        try:
            async with aclosing(
                await getattr(client, call)(**body, stream=True)
            ) as lines:
                async for line in lines:
                    yield line.model_dump(exclude_none=True)
        except ollama.ResponseError as error:
            raise refusal(error.status_code, str(error.error)) from error
        except json.JSONDecodeError as error:
            if error.doc.startswith("{"):
                raise ModelError(Fault.CUT_SHORT) from error
            raise

    @override
    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        """Send a request with our own key, and never one from the environment."""
        body = json.loads(request.content) if request.content else None
        if body and "messages" in body:
            # The client has no switch against a prompt silently losing its beginning.
            body["truncate"] = False
        headers = {"Authorization": f"Bearer {self.api_key}"} if self.api_key else None
        sent = self.client.build_request(
            request.method, request.url, json=body, headers=headers, timeout=TIMEOUT
        )
        response = await self.client.send(sent, stream=True)
        passed_on = httpx.Response(response.status_code, stream=_Bounded(response))
        if passed_on.is_success:
            return passed_on
        text = ""
        # A proxy's error page is not JSON.
        with suppress(LookupError, TypeError, ValueError):
            async with aclosing(response):
                text = str(json.loads(await passed_on.aread())["error"])
        raise refusal(response.status_code, text)


class _Bounded(httpx.AsyncByteStream):
    """A reply that is cut off when one line of it has no end."""

    def __init__(self, response: httpx.Response) -> None:
        self._response = response

    @override
    async def __aiter__(self) -> AsyncIterator[bytes]:
        line = 0
        async for data in self._response.aiter_bytes():
            _, newline, rest = data.rpartition(b"\n")
            line = len(rest) + (0 if newline else line)
            if line > _LONGEST_LINE:
                raise ModelError(Fault.NOT_OLLAMA, "an endless reply")
            yield data

    @override
    async def aclose(self) -> None:
        await self._response.aclose()
