"""Rules by the clock and on events."""

from homeassistant.helpers import entity_registry as er
import pytest

from ..household import entity
from ..scripted_ollama import call, calls, control

ON, OFF = ("light.turn_on", "light.porch"), ("light.turn_off", "light.porch")
DOOR, HOUR, DAY = "binary_sensor.back_door", 3600, 86400
SWIMMING = {
    "summary": "Swimming",
    "start": "2026-03-11T16:00:00",
    "end": "2026-03-11T17:00:00",
}


def porch(when, **more):
    return f"porch light on {when}", control(
        "turn_on", "Porch Light", when=when, **more
    )


@pytest.mark.parametrize(
    ("when", "told"),
    [
        ("every day at 7", "every day at 7:00 am"),
        ("every weekday at 6:30 pm", "every weekday at 6:30 pm"),
        ("on Mondays and Fridays at noon", "every Monday and Friday at 12:00 pm"),
        ("every day 20 minutes before sunset", "every day 20 minutes before sunset"),
        (
            "every day at sunset this week",
            "every day at sunset until Monday at 12:00 am",
        ),
        ("whenever the back door opens", "whenever Back Door is open"),
        (
            "whenever the back door is open for 5 minutes",
            "whenever Back Door is open for 5 minutes",
        ),
        (
            "whenever the back door opens tonight",
            (
                "whenever Back Door is open from today at 6:00 pm "
                "until tomorrow at 7:00 am"
            ),
        ),
        (
            "every time the kitchen drops below 15",
            "whenever Kitchen Temperature is below 15",
        ),
        ("whenever Sam gets home", "whenever Sam is home"),
        ("whenever everyone leaves", "whenever Alex and Sam are not home"),
        ("when I say cheerio", "when you say “cheerio”"),
    ],
)
async def test_what_repeats_is_read_back_and_needs_a_yes(ruled, when, told):
    home = await ruled()
    text, proposed = porch(when)
    heard = await home.say(text, calls(proposed))
    assert heard.speech == f"Shall I turn on Porch Light {told}?"
    await home.say("no")
    assert (await home.say("what's scheduled?")).speech == "Nothing is scheduled."


async def test_weekdays_run_and_weekends_do_not(ruled, freezer):
    home = await ruled()
    await home.rule(*porch("every weekday at 7"))
    await home.wait(freezer, 16 * HOUR - 30)
    ran = []
    for _ in range(6):
        before = len(home.calls)
        await home.wait(freezer, 60)
        ran.append(len(home.calls) - before)
        await home.restart()
        await home.wait(freezer, DAY - 60)
    assert ran == [1, 1, 0, 0, 1, 1]
    assert (await home.journal())[0]["decision"] == "on_schedule"


async def test_each_run_ends_at_its_time_and_the_rule_with_its_week(ruled, freezer):
    home = await ruled()
    await home.rule(
        "keep the porch light on overnight all this week",
        control(
            "turn_on",
            "Porch Light",
            when="every day at sunset this week",
            for_="until sunrise",
        ),
    )
    await home.live(freezer, 7 * DAY)
    assert home.calls == [ON, OFF] * 5


async def test_an_event_runs_once_or_each_time(ruled):
    home = await ruled()
    heard = await home.rule(*porch("when the back door opens"))
    assert heard == "I'll turn on Porch Light when Back Door is open."
    await home.rule(
        "whenever the back door opens start the fan",
        control("turn_on", "Bedroom Fan", when="whenever the back door opens"),
    )
    for state in ("on", "off", "on"):
        await home.set(DOOR, state)
    assert sorted(home.calls) == [("fan.turn_on", "fan.bedroom")] * 2 + [ON]


@pytest.mark.parametrize(
    ("when", "entity_id", "state"),
    [
        ("whenever the back door opens", DOOR, "on"),
        ("whenever the kitchen is above 20", "sensor.kitchen_temperature", "25"),
        ("whenever Sam leaves", "person.sam", "Work"),
    ],
)
async def test_a_device_that_comes_back_triggers_nothing(ruled, when, entity_id, state):
    home = await ruled()
    await home.rule(*porch(when))
    for each in ("unavailable", state):
        await home.set(entity_id, each)
    assert home.calls == []


async def test_a_state_must_stay_for_its_time(ruled, freezer):
    home = await ruled()
    await home.rule(*porch("when the back door is open for 5 minutes"))
    for state, seconds in (("on", 200), ("off", 200), ("on", 290)):
        await home.set(DOOR, state)
        await home.wait(freezer, seconds)
    assert home.calls == []
    await home.wait(freezer, 20)
    assert home.calls == [ON]


async def test_everyone_must_have_left(ruled):
    home = await ruled()
    await home.set("person.sam", "home")
    await home.rule(*porch("when everyone leaves"))
    await home.set("person.alex", "not_home")
    assert home.calls == []
    await home.set("person.sam", "Work")
    assert home.calls == [ON]


async def test_a_condition_is_judged_at_each_run(ruled, freezer):
    home = await ruled()
    text, proposed = porch("whenever the back door opens", if_="it is dark")
    assert (await home.rule(f"{text} if it is dark", proposed)).endswith(
        "if it is dark?"
    )
    await home.set(DOOR, "on")
    assert home.calls == []
    await home.wait(freezer, 6 * HOUR)
    for state in ("off", "on"):
        await home.set(DOOR, state)
    assert home.calls == [ON]


async def test_a_delay_may_have_a_condition(ruled, freezer):
    home = await ruled()
    for who in ("Sam", "Alex"):
        text, proposed = porch("in 10 minutes", if_=f"{who} is home")
        await home.rule(f"{text} if {who} is home", proposed)
    await home.wait(freezer, 601)
    assert home.calls == [ON]


async def test_a_calendar_event_sets_it_off(ruled, freezer):
    home = await ruled(entity("calendar.family", "Family", events=[SWIMMING]))
    heard = await home.rule(*porch("when swimming begins"))
    assert heard == "I'll turn on Porch Light when Swimming begins."
    for _ in range(5):
        await home.wait(freezer, 600)
    assert home.calls == []
    await home.wait(freezer, 601)
    assert home.calls == [ON]


async def test_a_rule_follows_a_rename_and_stops_when_its_entity_is_gone(ruled):
    home = await ruled()
    await home.rule(*porch("whenever the back door opens"))
    registry = er.async_get(home.hass)
    registry.async_update_entity(DOOR, new_entity_id="binary_sensor.rear")
    await home.settle()
    await home.set("binary_sensor.rear", "on")
    assert home.calls == [ON]
    registry.async_remove("binary_sensor.rear")
    await home.settle()
    assert home.notices == ["Back Door is gone, so I paused a rule that needs it."]


async def test_rules_that_set_each_other_off_are_stopped(ruled):
    home = await ruled()
    for seen, verb in (("on", "off"), ("off", "on")):
        when = f"whenever the porch light turns {seen}"
        await home.rule(
            f"{when}, porch light {verb}", control(verb, "Porch Light", when=when)
        )
    await home.say("porch light on", calls(control("on", "Porch Light")))
    await home.settle()
    assert len(home.calls) == 3
    assert "kept setting each other off" in home.notices[0]
    assert (await home.say("what's scheduled?")).speech.startswith("Paused:")


@pytest.mark.parametrize("when", ["every day at 7", "when Sam gets home"])
async def test_no_rule_opens_the_home(ruled, when):
    home = await ruled()
    heard = await home.say(
        f"unlock the front door {when}",
        calls(control("unlock", "Front Door", when=when)),
    )
    assert heard.speech.startswith("I can't leave that for later")


async def test_each_run_passes_the_gate(ruled):
    home = await ruled()
    await home.rule(*porch("whenever the back door opens"))
    await home.configure(allowed_domains=["fan"])
    await home.set(DOOR, "on")
    assert home.calls == []
    assert (await home.journal())[0]["reasons"] == ["not_allowed"]


async def test_outside_text_makes_no_rule(ruled):
    home = await ruled(entity("calendar.family", "Family", events=[SWIMMING]))
    heard = await home.say(
        "look at the calendar and see to the porch light",
        calls(call("read", device="Family")),
        calls(porch("every day at 3 am")[1]),
    )
    assert (
        heard.speech == "You didn't ask for a rule about Porch Light, so I made none."
    )


@pytest.mark.parametrize(
    "when",
    [
        "every day",
        "before the back door opens",
        "when the cows come home",
        "every 10 minutes",
    ],
)
async def test_an_unclear_rule_asks_when(ruled, when):
    home = await ruled()
    text, proposed = porch(when)
    assert (await home.say(text, calls(proposed))).speech == "When should I do that?"


async def test_a_rule_is_paused_resumed_and_deleted(ruled):
    home = await ruled()
    await home.rule(*porch("whenever the back door opens"))
    for verb, runs in (("pause", 0), ("resume", 1), ("cancel", 1)):
        await home.say(
            f"{verb} the rule for the back door",
            calls(call("review", action=verb, which="back door")),
        )
        await home.restart()
        for state in ("on", "off"):
            await home.set(DOOR, state)
        assert len(home.calls) == runs, verb


async def test_a_routine_needs_no_model_and_still_asks_for_a_door(ruled):
    home = await ruled()
    when = "when I say let them in"
    await home.rule(
        f"{when}, turn on the porch light and unlock the front door",
        control("turn_on", "Porch Light", when=when),
        control("unlock", "Front Door", when=when),
    )
    await home.restart()
    heard = await home.say("Let them in!", conversation_id="b")
    assert (heard.speech, heard.model_calls) == (
        "Shall I turn on Porch Light and unlock Front Door?",
        0,
    )
    await home.rule(
        f"{when}, just the porch light on", control("turn_on", "Porch Light", when=when)
    )
    assert (await home.say("let them in")).speech == "Turned on Porch Light."


async def test_a_calendar_entry_is_read_back(ruled):
    home = await ruled(
        entity("calendar.family", "Family", events=[], supported_features=1)
    )
    heard = await home.say(
        "put parents evening in the calendar for Friday at 6 pm",
        calls(control("add_event", "Family", "parents evening", when="Friday at 6 pm")),
    )
    assert heard.speech == "Put parents evening (on Friday at 6:00 pm) in Family."
    assert home.state("calendar.family", "start_time") == "2026-03-13 18:00:00"
