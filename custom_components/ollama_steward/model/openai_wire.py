"""Chat completions, through the `openai` package.

Replies are taken as plain JSON. The package's typed resources import and build
their models at first use, which would be on the event loop.
"""

from collections.abc import AsyncGenerator
import json
from typing import Any, cast

import httpx
import openai

from .errors import Fault, ModelError, refusal
from .wire import Json, Wire


class OpenAiWire:
    """The way to one server. Use it inside `naming_faults`."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._client = openai.AsyncOpenAI(
            base_url=f"{wire.url}/v1",
            # The wire sends none of the package's headers.
            api_key="unused",
            # It takes httpx's as well as httpx2's, but is typed for the second only.
            http_client=cast("Any", httpx.AsyncClient(transport=wire)),
            max_retries=0,
        )

    async def async_models(self) -> list[Json]:
        """Return the server's description of each model."""
        listed = await self._wire.async_get("v1/models")
        # llama.cpp gives capabilities in a second list, in Ollama's form.
        more = {each.get("model"): each for each in listed.get("models") or ()}
        return [more.get(each["id"], {}) | each for each in listed["data"] or ()]

    async def async_chat(self, body: Json) -> AsyncGenerator[Json]:
        """Yield a completion's chunks. Closing this closes the request."""
        try:
            async with await self._client.post(
                "chat/completions",
                # A sentence may hold half a surrogate pair.
                content=json.dumps(body, ensure_ascii=False).encode(errors="ignore"),
                cast_to=object,
                stream=True,
                stream_cls=openai.AsyncStream[object],
            ) as stream:
                async for chunk in stream:
                    yield cast("Json", chunk)
        except openai.APIConnectionError as error:
            # The package wraps whatever the wire raises.
            if isinstance(cause := error.__cause__, httpx.HTTPError | ModelError):
                raise cause from cause.__cause__
            raise ModelError(Fault.CUT_SHORT, str(cause)) from error
        except openai.APIError as error:
            told = error.body if isinstance(error.body, str) else error.message
            raise refusal(httpx.codes.OK, told) from error
