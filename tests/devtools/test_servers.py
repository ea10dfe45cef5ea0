"""Ports, and finding a model on a server."""

import socket

from aiohttp import web
import pytest

from devtools.errors import UsageError
from devtools.local_ollama import async_ensure_model
from devtools.ports import LOOPBACK, available_port

pytestmark = pytest.mark.usefixtures("socket_enabled")

MODELS = ["tiny:latest", "smollm2-360m-instruct:q4_k_m", "smollm3-3b:q4_k_m"]


@pytest.fixture
def serve(aiohttp_server):
    async def start(response):
        async def list_models(_request):
            return response

        app = web.Application()
        app.router.add_get("/api/tags", list_models)
        return str((await aiohttp_server(app)).make_url(""))

    return start


@pytest.fixture
async def url(serve):
    return await serve(web.json_response({"models": [{"model": m} for m in MODELS]}))


@pytest.mark.parametrize(
    ("model", "listed"),
    [
        ("tiny", MODELS[0]),
        ("Tiny:latest", MODELS[0]),
        ("HuggingFaceTB/SmolLM2-360M-Instruct", MODELS[1]),
        ("HuggingFaceTB/SmolLM3-3B", MODELS[2]),
    ],
)
async def test_model_on_the_server(url, model, listed):
    assert await async_ensure_model(url, model) == listed


async def test_missing_model(url):
    with pytest.raises(UsageError, match=r"no model 'huge'\. It has: tiny:latest"):
        await async_ensure_model(url, "huge")


@pytest.mark.parametrize("status", [200, 404])
async def test_other_kind_of_server(serve, status):
    url = await serve(web.Response(status=status, text="<html>"))
    with pytest.raises(UsageError, match="not the address of an Ollama server"):
        await async_ensure_model(url, "tiny")


async def test_no_server():
    with socket.socket() as not_listening:
        not_listening.bind((LOOPBACK, 0))
        url = f"http://{LOOPBACK}:{not_listening.getsockname()[1]}"
        with pytest.raises(UsageError, match="Nothing answers"):
            await async_ensure_model(url, "tiny")


def test_busy_port():
    with socket.create_server((LOOPBACK, 0)) as server:
        port = server.getsockname()[1]
        with pytest.raises(UsageError, match=f"port {port}: Address already in use"):
            available_port(port)
