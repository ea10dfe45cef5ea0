"""The gate where a device, a store or a model does something out of the way."""

import pytest

from custom_components.ollama_steward.gate import journal, schedules
from tests.household import demo_with, entity
from tests.scripted_ollama import calls, control

PORCH_ON = calls(control("turn_on", "Porch Light"))


def publish(home, entity_id, state=None, **attributes):
    old = home.hass.states.get(entity_id)
    home.hass.states.async_set(
        entity_id, state or old.state, old.attributes | attributes
    )


@pytest.mark.parametrize(
    "sentence",
    [
        "the porch light when I get home",
        "the porch light later",
        "the porch light tomorrow morning",
        "the porch light is ugly. What does it cost?",
    ],
)
async def test_a_model_cannot_make_an_order_for_now_of_other_talk(home, sentence):
    await home.start(fast_path=False)
    await home.say(sentence, PORCH_ON)
    assert home.calls == []


async def test_a_value_in_place_of_an_impossible_one_is_doubtful(home):
    await home.start(fast_path=False)
    heard = await home.say(
        "desk lamp to 400%", calls(control("set_brightness", "Desk Lamp", 100))
    )
    assert heard.speech == "Shall I set Desk Lamp to 100%?"


async def test_a_dead_device_is_named_once(home):
    await home.start(fast_path=False)
    publish(home, "light.kitchen", "unavailable")
    heard = await home.say(
        "make the kitchen light red at half",
        calls(
            control("set_color", "Kitchen Light", "red"),
            control("set_brightness", "Kitchen Light", 50),
        ),
    )
    assert heard.speech == "Kitchen Light isn't responding."


async def test_undo_follows_a_device_that_is_still_moving(home):
    await home.start(
        demo_with(entity("lawn_mower.mo", "Mower", "mowing")),
        allowed_domains=["lawn_mower"],
    )
    heard = await home.say(
        "send the mower home", calls(control("return_to_base", "Mower"))
    )
    assert heard.speech == "Mower is returning to its base."
    assert (await home.say("undo that")).speech == "Started Mower."


async def test_a_value_that_the_device_would_not_take_again_is_not_restored(home):
    await home.start(fast_path=False)
    publish(home, "climate.thermostat", temperature=2)
    warm = calls(control("set_temperature", "Thermostat", 21))
    briefly = calls(control("set_temperature", "Thermostat", 21, for_="1 hour"))
    assert (
        "couldn't take it back"
        in (await home.say("thermostat to 21 for an hour", briefly)).speech
    )
    await home.say("thermostat to 21", warm)
    assert (
        await home.say("undo that")
    ).speech == "I can't undo what I did to Thermostat."


async def test_playing_cleaning_and_muting_for_a_time_come_to_an_end(home):
    more = [
        entity(
            "media_player.hifi",
            "Hifi",
            "idle",
            library=["Bolero"],
            volume_level=0.3,
            is_volume_muted=False,
        ),
        entity("vacuum.mop", "Mop Bot", "docked", cleanable_areas=["kitchen"]),
    ]
    await home.start(demo_with(*more))
    for sentence, promise in (
        ("play Bolero on the hifi for an hour", "I'll pause Hifi in 1 hour."),
        ("mute the hifi for five minutes", "I'll unmute Hifi in 5 minutes."),
        (
            "clean the kitchen for ten minutes",
            "I'll send Mop Bot back to its base in 10 minutes.",
        ),
    ):
        assert (await home.say(sentence)).speech.endswith(promise)


async def test_a_full_schedule_refuses_and_drops_nothing(home, monkeypatch):
    monkeypatch.setattr(schedules, "MOST_JOBS", 1)
    await home.start()
    await home.say("turn on the porch light in an hour")
    assert (
        "can't schedule any more"
        in (await home.say("turn on the desk lamp in an hour")).speech
    )
    assert "Porch Light" in (await home.say("what's scheduled?")).speech


async def test_a_job_waits_a_little_for_its_device(home, freezer):
    await home.start()
    await home.say("turn on the porch light in a minute")
    publish(home, "light.porch", "unavailable")
    await home.wait(freezer, 120)
    publish(home, "light.porch", "off")
    await home.wait(freezer, 10)
    assert home.calls == [("light.turn_on", "light.porch")]


async def test_a_journal_with_a_broken_entry_is_not_overwritten(
    home, hass_storage, freezer
):
    key = f"{journal.DOMAIN}.journal"
    hass_storage[key] = {"version": 1, "key": key, "data": {"entries": [{"time": "?"}]}}
    await home.start()
    await home.say("turn on the porch light")
    await home.wait(freezer, 5)
    assert hass_storage[key]["data"] == {"entries": [{"time": "?"}]}
