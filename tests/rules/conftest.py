import pytest

from ..scripted_ollama import LARGE, calls
from ..voice.conftest import room  # noqa: F401
from ..whole_home.conftest import open_home  # noqa: F401


@pytest.fixture
async def ruled(open_home):  # noqa: F811
    """Start a home in which `rule` makes a rule through a model, and agrees to it."""

    async def start(*entities, **settings):
        home = await open_home(
            *entities, **{"model": LARGE, "fast_path": False} | settings
        )

        async def rule(text, *proposed, **more):
            heard = await home.say(text, calls(*proposed), **more)
            said = await home.say("yes", **more) if heard.listens else heard
            await home.settle()
            assert said.speech.startswith("I'll"), said.speech
            return heard.speech

        async def set_state(entity_id, state, **attributes):
            old = home.hass.states.get(entity_id).attributes
            home.hass.states.async_set(entity_id, state, {**old, **attributes})
            await home.settle()

        home.rule, home.set = rule, set_state
        return home

    return start
