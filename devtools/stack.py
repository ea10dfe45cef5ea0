"""Everything running together: Ollama, Home Assistant, a house and the agent."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from homeassistant.components import conversation

from .agent import AgentOptions, async_add_agent, async_choose_in_pipeline
from .dialogue import Dialogue
from .home_assistant import (
    FRONTEND_COMPONENTS,
    async_create_owner,
    running_home_assistant,
)
from .house import async_build_house, load_fixtures
from .local_ollama import async_ensure_model, ollama_server
from .progress import report

DEMO_HOUSE = Path(__file__).with_name("demo_house.yaml")
USERNAME = PASSWORD = "demo"  # noqa: S105 (loopback only, and nothing in it is real)


@asynccontextmanager
async def running_stack(
    *, url: str | None, model: str, port: int, house_file: Path, options: AgentOptions
) -> AsyncIterator[Dialogue]:
    """Start it all, warm the model, and open a dialogue as the demo's user."""
    fixtures = await asyncio.to_thread(load_fixtures, house_file)
    language = fixtures.get("language", "en")
    async with ollama_server(url) as server_url:
        # Only Ollama can import a model. Set-up checks that another server has it.
        is_ollama = url is None or options.api == "ollama"
        listed_model = (
            await async_ensure_model(server_url, model) if is_ollama else model
        )
        report("Starting Home Assistant")
        async with running_home_assistant(port, FRONTEND_COMPONENTS, language) as hass:
            user = await async_create_owner(hass, USERNAME, PASSWORD)
            house = await async_build_house(hass, fixtures)
            agent_id = await async_add_agent(hass, server_url, listed_model, options)
            await async_choose_in_pipeline(hass, agent_id)
            report(f"Warming up {listed_model}")
            await conversation.async_prepare_agent(hass, agent_id, language)
            yield Dialogue(hass, house, agent_id, user.id)
