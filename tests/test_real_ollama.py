"""A real Ollama, killed mid-answer. REAL_MODEL names a model in the demo's cache."""

import asyncio
from contextlib import asynccontextmanager
import os
import signal

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session
import pytest

from devtools.cache import cache_folder
from devtools.errors import UsageError
from devtools.local_ollama.models import async_list_models
from devtools.ports import LOOPBACK, available_port
from devtools.processes import child_process
from devtools.programs import async_program

from .household import AGENT
from .test_health import SERVER, next_poll

MODEL = os.environ.get("REAL_MODEL")
pytestmark = pytest.mark.skipif(not MODEL, reason="needs REAL_MODEL")


@asynccontextmanager
async def serving(url):
    environment = os.environ | {
        "OLLAMA_HOST": url,
        "OLLAMA_MODELS": str(cache_folder("models")),
        "OLLAMA_NO_CLOUD": "1",
    }
    program = await async_program("ollama", "ollama")
    async with child_process(program, "serve", env=environment) as server:
        while True:
            try:
                await async_list_models(url)
                break
            except UsageError:
                assert server.returncode is None
                await asyncio.sleep(0.2)
        yield server


async def test_killing_ollama_mid_answer_needs_no_reload(home):
    hass = home.hass
    home.ollama.url = url = f"http://{LOOPBACK}:{available_port()}"
    home.ollama.broke_off = True
    async with serving(url) as server:
        await home.start(model=MODEL)
        loaded = home.entry.runtime_data

        def kill_at_first_word(_log, delta):
            if delta.get("content") and server.returncode is None:
                os.killpg(server.pid, signal.SIGKILL)

        with (
            chat_session.async_get_chat_session(hass) as session,
            conversation.async_get_chat_log(
                hass, session, chat_log_delta_listener=kill_at_first_word
            ),
        ):
            result = await conversation.async_converse(
                hass,
                "why is the sky blue?",
                session.conversation_id,
                Context(),
                agent_id=AGENT,
            )
    assert result.response.error_code
    assert result.response.speech["plain"]["speech"].endswith("was cut short.")
    assert "can't reach" in (await home.say("why is the sea salty?")).speech
    assert not (await home.say("turn on the porch light")).error
    await next_poll(home)
    assert home.state(SERVER) == "off"

    async with serving(url):
        heard = await home.say("get the kitchen light going")
        await next_poll(home)
    assert (heard.speech, heard.model_calls) == ("Turned on Kitchen Light.", 1)
    assert home.state(SERVER) == "on"
    assert home.entry.runtime_data is loaded
