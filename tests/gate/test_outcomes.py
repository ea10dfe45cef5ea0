"""Rule 8: the reply says what was observed."""

import asyncio

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.ollama_steward.gate import execute
from tests.scripted_ollama import calls, control


def replace_service(home, service, handler):
    """Stand in for a device that does something else than obey."""
    home.hass.services.async_register(*service.split("."), handler)


def becomes(home, entity_id, state):
    async def handler(_call):
        attributes = home.hass.states.get(entity_id).attributes
        home.hass.states.async_set(entity_id, state, attributes)

    return handler


@pytest.mark.parametrize(
    ("state", "speech", "error"),
    [
        ("locked", "Locked Front Door.", False),
        ("locking", "Front Door is locking.", False),
        ("jammed", "Front Door reported an error.", True),
        ("unlocked", "Front Door isn't responding.", True),
        ("unavailable", "Front Door isn't responding.", True),
    ],
)
async def test_the_state_after_the_call_decides(home, state, speech, error):
    await home.start(overrides={"lock.front_door": {"state": "unlocked"}})
    replace_service(home, "lock.lock", becomes(home, "lock.front_door", state))
    heard = await home.say("lock the front door")
    assert (heard.speech, bool(heard.error)) == (speech, error)
    assert len(home.calls) == 1


async def test_a_state_that_follows_the_call_is_waited_for(home, monkeypatch):
    monkeypatch.setattr(execute, "WATCH_SECONDS", 30)
    await home.start()

    async def later(_call):
        home.hass.loop.call_later(0.01, home.hass.states.async_set, "light.porch", "on")

    replace_service(home, "light.turn_on", later)
    assert (
        await home.say("turn on the porch light")
    ).speech == "Turned on Porch Light."


async def test_each_device_has_its_own_outcome(home):
    await home.start(overrides={"light.porch": {"state": "unavailable"}})
    heard = await home.say(
        "turn on all the lights", calls(control("turn_on", "all lights"))
    )
    assert heard.speech == "Turned on 7 lights. Porch Light isn't responding."


@pytest.mark.parametrize(
    "error", [HomeAssistantError("secret"), RuntimeError("secret")]
)
async def test_a_failing_service_is_reported_in_plain_words(home, error):
    await home.start()

    async def fail(_call):
        raise error

    replace_service(home, "light.turn_on", fail)
    assert (
        await home.say("turn on the porch light")
    ).speech == "Porch Light reported an error."


async def test_a_hung_service_does_not_hang_the_turn(home, monkeypatch):
    monkeypatch.setattr(execute, "CALL_SECONDS", 0.05)
    await home.start()
    released = asyncio.Event()

    async def hang(_call):
        await released.wait()

    replace_service(home, "light.turn_on", hang)
    assert (
        await home.say("turn on the porch light")
    ).speech == "Porch Light isn't responding."
    released.set()


async def test_a_small_change_is_a_change_and_is_not_taken_on_trust(home):
    await home.start()
    half = "set the temperature in the living room to 20.5"
    assert (await home.say(half)).speech == "Set Thermostat to 20.5 degrees."
    replace_service(
        home, "climate.set_temperature", becomes(home, "climate.thermostat", "heat")
    )
    heard = await home.say("set the temperature in the living room to 21")
    assert heard.speech == "Thermostat is already set to 20.5 degrees."


async def test_a_closed_door_is_not_sent_another_close(home):
    await home.start()
    await home.say("close the garage door")
    assert (await home.say("yes")).speech == "Garage Door is already closed."
    assert home.calls == []


async def test_the_call_carries_the_users_context(home, hass_admin_user):
    await home.start()
    await home.say("turn on the porch light", user=hass_admin_user)
    assert home.hass.states.get("light.porch").context.user_id == hass_admin_user.id


async def test_a_plan_under_way_is_finished_and_recorded_if_the_turn_is_cancelled(home):
    await home.start()
    called, released = asyncio.Event(), asyncio.Event()

    async def slow(call):
        called.set()
        await released.wait()
        await becomes(home, "light.porch", "on")(call)

    replace_service(home, "light.turn_on", slow)
    turn = asyncio.create_task(home.say("turn on the porch light"))
    await called.wait()
    turn.cancel()
    released.set()
    await home.settle()
    assert (await home.journal())[0]["speech"] == "Turned on Porch Light."
