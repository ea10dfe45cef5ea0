"""Counting model calls and tokens on their way to Ollama."""

import asyncio
import json

import aiohttp
from aiohttp import web
import pytest

from devtools.bench.case import Usage
from devtools.bench.meter import metering


class WordModel:
    """Every word is a token. It answers "ok ", and never finishes after "hang"."""

    def __init__(self):
        self.prompts = []
        self.abandoned = asyncio.Event()

    async def show(self, _request):
        tokens = [f"{word}\u0120" for word in ("rules", "lamp", "fan", "on", "ok")]
        return web.json_response({"model_info": {"tokenizer.ggml.tokens": tokens}})

    async def chat(self, request):
        body = await request.json()
        if body.get("_debug_render_only"):
            rendering = {"rendered_template": body["prompt"]}
            return web.json_response({"_debug_info": rendering})
        self.prompts.append(body["prompt"])
        response = web.StreamResponse()
        await response.prepare(request)
        await response.write(b'{"message": {"content": "ok "}}\n')
        if body["prompt"] == "hang":
            try:
                await asyncio.Event().wait()
            finally:
                self.abandoned.set()
        counts = {"prompt_eval_count": len(body["prompt"].split()), "eval_count": 1}
        await response.write(f"{json.dumps({'done': True} | counts)}\n".encode())
        return response


@pytest.fixture
def model():
    return WordModel()


@pytest.fixture
async def meter(socket_enabled, aiohttp_server, model):
    app = web.Application()
    app.router.add_post("/api/show", model.show)
    app.router.add_post("/api/chat", model.chat)
    server = await aiohttp_server(app)
    async with metering(str(server.make_url("")), "words") as meter:
        yield meter


def chat(meter, prompt):
    url = f"{meter.proxy.url}/api/chat"
    return aiohttp.request("POST", url, json={"prompt": prompt})


async def say(meter, *prompts):
    for prompt in prompts:
        async with chat(meter, prompt) as response:
            assert b'"done": true' in await response.read()


async def test_only_what_follows_the_cached_start_is_uncached(meter, model):
    meter.proxy.warming = True
    await say(meter, "rules rules ", "rules rules ")
    meter.proxy.warming = False
    await say(meter, "rules rules lamp on ", "rules rules lamp on ok fan ")

    assert await meter.async_read() == Usage(
        model_calls=2, prompt_tokens=10, uncached_prompt_tokens=3, output_tokens=2
    )
    assert model.prompts.count("rules rules ") == 1
    assert await meter.async_read() == Usage()


async def test_a_client_that_leaves_stops_the_model(meter, model):
    async with chat(meter, "hang") as response:
        assert b"ok" in await response.content.readline()
    await model.abandoned.wait()

    assert await meter.async_read() == Usage(
        model_calls=1, uncached_prompt_tokens=4, output_tokens=1
    )
