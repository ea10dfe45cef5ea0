"""Rules 1 and 2: what the agent may see, and what it may change."""

import asyncio

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockUser

from tests.scripted_ollama import Reply, call, calls, control, says

NOT_ALLOWED = "I'm not allowed to change {}: it isn't on my allowlist."


def user_with(hass, entities):
    user = MockUser().add_to_hass(hass)
    user.mock_policy({"entities": entities})
    return user


async def test_a_hidden_entity_never_reaches_the_model(home):
    await home.build()
    home.expose("switch.towel_rail", exposed=False)
    await home.start(None)
    reads = calls(
        call("read", device="bathroom"),
        call("read", device="switch.towel_rail"),
        call("read", device="towels"),
    )
    await home.say("what is in the bathroom?", reads, says("A light."))
    await home.say(
        "switch everything on", calls(control("turn_on", "switch.towel_rail"))
    )
    assert "Bathroom Light: off" in home.ollama.everything_sent
    assert "Towel Rail" not in home.ollama.everything_sent
    assert home.calls == []


async def test_a_user_sees_only_what_they_may_read(home):
    await home.start()
    home.ollama.warmups.clear()
    user = user_with(home.hass, {"entity_ids": {"light.kitchen": {"read": True}}})
    for sentence in ("is the porch light on?", "who is home?", "what is in the porch?"):
        heard = await home.say(
            sentence, calls(call("read", device="lights")), says("No idea."), user=user
        )
        assert "Alex" not in heard.speech
        assert "Porch Light" not in heard.speech
    assert "Kitchen Light: off" in home.ollama.everything_sent
    assert "Porch Light" not in home.ollama.everything_sent
    assert "Alex" not in home.ollama.everything_sent
    heard = await home.say("turn on the kitchen light", user=user)
    assert heard.speech == "Your account isn't allowed to control Kitchen Light."
    assert home.calls == []


@pytest.mark.parametrize("fast_path", [True, False])
async def test_a_kind_off_the_allowlist_is_refused_with_the_reason(home, fast_path):
    await home.start(allowed_domains=["light"], fast_path=fast_path)
    heard = await home.say(
        "Unlock the front door", calls(control("unlock", "Front Door"))
    )
    assert (heard.speech, heard.listens) == (NOT_ALLOWED.format("Front Door"), False)
    await home.say("yes")
    assert home.calls == []


async def test_an_empty_allowlist_only_reads(home):
    await home.start(allowed_domains=[])
    assert (
        "my allowlist is empty" in (await home.say("turn on the kitchen light")).speech
    )
    assert (
        await home.say("is the kitchen light on?")
    ).speech == "No. Kitchen Light is off."
    assert home.calls == []


@pytest.mark.parametrize(
    ("settings", "light", "lock"),
    [
        ({"allowed_areas": ["hallway"]}, True, False),
        ({"allowed_labels": ["on_area"]}, True, False),
        ({"allowed_labels": ["on_light"]}, True, False),
        ({"allowed_labels": ["on_device"]}, False, True),
        ({"allowed_entities": ["lock.front_door"]}, False, True),
        (
            {"allowed_domains": ["light", "lock"], "excluded_areas": ["hallway"]},
            False,
            False,
        ),
        (
            {"allowed_domains": ["light", "lock"], "excluded_labels": ["on_area"]},
            False,
            False,
        ),
        (
            {"allowed_domains": ["light", "lock"], "excluded_labels": ["on_device"]},
            True,
            False,
        ),
        (
            {
                "allowed_entities": ["light.hallway"],
                "excluded_entities": ["light.hallway"],
            },
            False,
            False,
        ),
    ],
)
async def test_areas_labels_entities_and_exclusions(home, settings, light, lock):
    await home.start(**{"allowed_domains": [], **settings})
    hass = home.hass
    ar.async_get(hass).async_update("hallway", labels={"on_area"})
    er.async_get(hass).async_update_entity("light.hallway", labels={"on_light"})
    dr.async_get(hass).async_update_device(
        home.house.device_ids["front_door"], labels={"on_device"}
    )
    await home.say("turn on the hallway light")
    await home.say("lock the front door")
    assert (("light.turn_on", "light.hallway") in home.calls) is light
    assert (("lock.lock", "lock.front_door") in home.calls) is lock


async def test_a_set_is_judged_entity_by_entity(home):
    await home.start(excluded_entities=["light.desk_lamp"])
    heard = await home.say("turn off all the lights")
    assert heard.speech == "Turned off Living Room Light. " + NOT_ALLOWED.format(
        "Desk Lamp"
    )
    assert home.state("light.desk_lamp") == "on"


@pytest.mark.parametrize("change", ["hide", "exclude", "unload"])
async def test_policy_is_read_when_the_action_runs(home, change):
    await home.start()
    thinking = asyncio.Event()
    reply = Reply(calls=[control("turn_on", "Kitchen Light")], hold=thinking)
    turn = asyncio.create_task(home.say("get the kitchen light going", reply))
    await home.ollama.asked.wait()
    if change == "hide":
        home.expose("light.kitchen", exposed=False)
    elif change == "exclude":
        await home.configure(excluded_areas=["kitchen"])
    else:
        await home.hass.config_entries.async_unload(home.entry.entry_id)
    thinking.set()
    assert (await turn).error
    assert home.calls == []


async def test_only_named_satellites_may_ask_for_sensitive_changes(
    home, hass_admin_user
):
    await home.start(sensitive_satellites=["assist_satellite.bedroom"])
    unlock = "unlock the front door"
    refusal = "I'm not allowed to change Front Door from here."
    assert (
        await home.say(unlock, satellite_id="assist_satellite.porch")
    ).speech == refusal
    assert (await home.say(unlock)).speech == refusal
    assert (await home.say(unlock, satellite_id="assist_satellite.bedroom")).listens
    assert (await home.say(unlock, user=hass_admin_user, conversation_id="app")).listens
    await home.say("turn on the porch light", satellite_id="assist_satellite.porch")
    assert home.calls == [("light.turn_on", "light.porch")]
