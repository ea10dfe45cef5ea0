import pytest

from custom_components.ollama_steward.home.kinds import KINDS

from ..household import demo_with
from ..scripted_ollama import SMALL


@pytest.fixture
async def open_home(home, freezer):
    """Start at 3 pm on Wednesday 11 March 2026 in New York, with every kind allowed."""
    await home.hass.config.async_update(
        time_zone="America/New_York", latitude=40.7, longitude=-74.0
    )
    freezer.move_to("2026-03-11T15:00:00-04:00")

    async def start(*entities, overrides=None, **settings):
        settings = {"model": SMALL, "allowed_domains": list(KINDS), **settings}
        return await home.start(demo_with(*entities), overrides, **settings)

    return start
