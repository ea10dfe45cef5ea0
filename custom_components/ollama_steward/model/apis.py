"""The APIs that a server may speak."""

from enum import StrEnum

import httpx

from .ollama_server import OllamaServer
from .server import Server
from .wire import Wire


class Api(StrEnum):
    """As a config entry stores it."""

    OLLAMA = "ollama"
    OPENAI = "openai"


def make_server(
    api: Api, client: httpx.AsyncClient, url: str, api_key: str | None
) -> Server:
    """Return a server. This may import a large package: keep it off the event loop."""
    wire = Wire(client, url, api_key)
    if api is Api.OLLAMA:
        return OllamaServer(wire)
    from .openai_server import OpenAiServer  # noqa: PLC0415
    from .openai_wire import OpenAiWire  # noqa: PLC0415

    return OpenAiServer(OpenAiWire(wire))
