"""No reply is read past the limit, on either API."""

import asyncio
import gzip
import json
import tracemalloc

from aiohttp import web
import pytest

from .flows import error_of, first_step, step, submit
from .scripted_ollama import LARGE, ScriptedOllama, says
from .scripted_openai import ScriptedOpenAi

MIB = 2**20
NOT_OLLAMA = "wasn't one that Ollama would send"
PIECES = {"one line": b"x" * 2**16, "many lines": (b":" * 1023 + b"\n") * 64}


@pytest.fixture(params=["ollama", "openai"])
def api(request):
    return request.param


@pytest.fixture
async def ollama(api, socket_enabled):
    server = {"ollama": ScriptedOllama, "openai": ScriptedOpenAi}[api]()
    await server.start()
    server.broke_off = True
    yield server
    await server.stop()


class Flood:
    """One piece again and again, until the client hangs up or 64 MiB are sent."""

    def __init__(self, status, piece):
        self.status, self.piece = status, piece
        self.hung_up = asyncio.Event()

    async def __call__(self, request):
        response = web.StreamResponse(status=self.status)
        await response.prepare(request)
        try:
            for _ in range(64 * MIB // len(self.piece)):
                await response.write(self.piece)
        except asyncio.CancelledError, ConnectionError:
            self.hung_up.set()
        return response

    async def is_cut_off(self):
        return await asyncio.wait_for(self.hung_up.wait(), 10)


@pytest.mark.parametrize("piece", PIECES)
@pytest.mark.parametrize("status", [200, 500])
async def test_an_endless_answer_is_cut_off(home, api, status, piece):
    await submit(home, await first_step(home, api=api), model=LARGE)
    home.ollama.instead = flood = Flood(status, PIECES[piece])
    assert NOT_OLLAMA in (await home.say("why?")).speech
    assert await flood.is_cut_off()
    home.ollama.instead = None
    assert (await home.say("why?", says("Because."))).speech == "Because."


@pytest.mark.parametrize("piece", PIECES)
@pytest.mark.parametrize("status", [200, 500])
async def test_an_endless_list_of_models_is_cut_off(home, api, status, piece):
    home.ollama.instead = flood = Flood(status, PIECES[piece])
    assert error_of(await first_step(home, api=api)) == "not_ollama"
    assert await flood.is_cut_off()


@pytest.mark.parametrize("status", [200, 500])
async def test_a_compressed_reply_is_not_unpacked(home, api, status):
    packed = gzip.compress(b" " * 64 * MIB)

    async def reply(_request):
        headers = {"Content-Encoding": "gzip"}
        return web.Response(body=packed, status=status, headers=headers)

    await submit(home, await first_step(home, api=api), model=LARGE)
    home.ollama.instead = reply
    tracemalloc.start()
    heard = await home.say("why?")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert heard.error
    assert peak < 16 * MIB


async def test_a_proxy_that_compresses_on_request_is_not_asked_to(home, api):
    async def reply(_request):
        response = web.json_response({"models": [], "data": []})
        response.enable_compression()
        return response

    home.ollama.instead = reply
    assert (await first_step(home, api=api))["step_id"] == "settings"


@pytest.mark.parametrize("api", ["ollama"])
@pytest.mark.parametrize(
    ("status", "piece"), [(200, "one line"), (500, "one line"), (500, "many lines")]
)
async def test_an_endless_reply_to_a_download_is_cut_off(home, status, piece):
    menu = await step(home, await first_step(home), model="new:4b")
    home.ollama.instead = flood = Flood(status, PIECES[piece])
    menu = await step(home, menu, next_step_id="download")
    assert menu["step_id"] == "download_failed"
    assert await flood.is_cut_off()


@pytest.mark.parametrize("api", ["ollama"])
async def test_a_long_download_may_report_more_than_the_limit(home):
    line = json.dumps({"status": "pulling" * 1000, "digest": "a", "total": 1})

    async def reply(_request):
        return web.Response(text=f"{line}\n" * 1000 + '{"status": "success"}\n')

    await home.start()
    home.ollama.instead = reply
    progress = []
    await home.entry.runtime_data.server.async_pull("new:4b", progress.append)
    assert progress == [0]
