"""Requests to `/v1`, through the `openai` package.

Replies are taken as plain JSON. The package's typed resources import and build
their models at first use, which would be on the event loop.
"""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
import json
from typing import Any, cast, override

import httpx
import openai

from .errors import Fault, ModelError, refusal
from .wire import LOOKUP_SECONDS, TIMEOUT, Json


class _Client(openai.AsyncOpenAI):
    @property
    @override
    def default_headers(self) -> dict[str, str | openai.Omit]:
        """Leave out what the package takes from the environment, meant for OpenAI."""
        return {"Content-Type": "application/json"}


class OpenAiWire:
    """The way to one server. Use it inside `naming_faults`."""

    def __init__(
        self, client: httpx.AsyncClient, url: str, api_key: str | None
    ) -> None:
        self._client = _Client(
            base_url=f"{url}/v1",
            # Never sent. With none, the package would look in the environment.
            api_key="unused",
            # It takes httpx's as well as httpx2's, but is typed for the second only.
            http_client=cast("Any", client),
            timeout=cast("Any", TIMEOUT),
            max_retries=0,
        )
        key = f"Bearer {api_key}" if api_key else openai.omit
        self._options: openai.RequestOptions = {"headers": {"Authorization": key}}

    async def async_models(self) -> list[Json]:
        """Return the server's description of each model."""
        async with asyncio.timeout(LOOKUP_SECONDS):
            with _unwrapped():
                listing: Any = await self._client.get(
                    "models", cast_to=object, options=self._options
                )
        return list(listing["data"] or ())

    async def async_chat(self, body: Json) -> AsyncGenerator[Json]:
        """Yield a completion's chunks. Closing this closes the request."""
        with _unwrapped():
            stream = await self._client.post(
                "chat/completions",
                # A sentence may hold half a surrogate pair.
                content=json.dumps(body, ensure_ascii=False).encode(errors="ignore"),
                cast_to=object,
                options=self._options,
                stream=True,
                stream_cls=openai.AsyncStream[object],
            )
            async with stream:
                if "html" in stream.response.headers.get("Content-Type", ""):
                    raise ModelError(Fault.NOT_OLLAMA, "a web page")
                async for chunk in stream:
                    yield cast("Json", chunk)


@contextmanager
def _unwrapped() -> Iterator[None]:
    """Bring out the cause that the package wraps in errors of its own."""
    try:
        yield
    except openai.APIConnectionError as error:
        cause = error.__cause__
        if isinstance(cause, httpx.HTTPError):
            raise cause from cause.__cause__
        raise ModelError(Fault.CUT_SHORT, str(cause)) from error
    except openai.APIError as error:
        status = (
            error.response.status_code
            if isinstance(error, openai.APIStatusError)
            else httpx.codes.OK
        )
        text = error.body.get("message") if isinstance(error.body, dict) else error.body
        # A proxy's error page says nothing that its status does not.
        told = text if isinstance(text, str) and not text.startswith("<") else ""
        raise refusal(status, told) from error
