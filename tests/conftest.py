import asyncio
import gc

from homeassistant.setup import async_setup_component
import pytest

# The plugin has a custom_components package of its own; ours must be imported first.
from custom_components.ollama_steward.gate import execute

from .household import Household
from .scripted_ollama import ScriptedOllama


@pytest.fixture
async def ollama(socket_enabled):
    server = ScriptedOllama()
    await server.start()
    yield server
    await server.stop()


@pytest.fixture
async def home(ollama, hass, enable_custom_integrations, monkeypatch):
    monkeypatch.setattr(execute, "WATCH_SECONDS", 0.05)
    assert await async_setup_component(hass, "homeassistant", {})
    yield Household(hass, ollama)
    if ollama.broke_off:
        # The HTTP client leaves an unfinished stream's generators to the collector.
        for _ in range(3):
            gc.collect()
            await asyncio.sleep(0.01)


@pytest.fixture(params=["native", "constrained"])
def dialect(request):
    return request.param
