"""Every request to a server, on either API, over Home Assistant's HTTP client."""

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
_MOST_BYTES = 4 * 2**20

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
                "POST" if body else "GET", f"{self.url}/{path}", json=body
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
        if body and request.url.path.endswith("/api/chat"):
            # The client has no switch against a prompt silently losing its beginning.
            body["truncate"] = False
        # Nothing is unpacked, since a few compressed bytes can hold gigabytes.
        headers = {"Accept-Encoding": "identity"}
        if self.api_key:
            headers["Authorization"] = f"Bearer {self.api_key}"
        sent = self.client.build_request(
            request.method, request.url, json=body, headers=headers, timeout=TIMEOUT
        )
        response = await self.client.send(sent, stream=True)
        is_download = response.is_success and request.url.path.endswith("/api/pull")
        passed_on = httpx.Response(
            response.status_code, stream=_Bounded(response, by_line=is_download)
        )
        is_page = "html" in response.headers.get("Content-Type", "")
        if response.is_success and not is_page:
            return passed_on
        async with aclosing(response):
            if response.is_success:
                raise ModelError(Fault.NOT_OLLAMA, "a web page")
            raise refusal(response.status_code, _error_text(await passed_on.aread()))


def _error_text(body: bytes) -> str:
    """Return what a server says of its error, in any of the usual shapes."""
    with suppress(ValueError):
        match json.loads(body):
            case {"error": str(text) | {"message": str(text)}} | {"message": str(text)}:
                return text
        return ""
    plain = body.decode(errors="replace").strip()
    # A proxy's error page says nothing that its status does not.
    return plain if plain.isprintable() and not plain.startswith("<") else ""


@dataclass
class _Bounded(httpx.AsyncByteStream):
    """A reply that is cut off at the limit."""

    response: httpx.Response
    by_line: bool
    """A download reports for as long as it takes, so each line has the limit."""

    @override
    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for data in self.response.aiter_raw():
            size += len(data)
            if self.by_line and b"\n" in data:
                size = len(data.rpartition(b"\n")[2])
            if size > _MOST_BYTES:
                await self.aclose()
                raise ModelError(Fault.NOT_OLLAMA, "an endless reply")
            yield data

    @override
    async def aclose(self) -> None:
        await self.response.aclose()
