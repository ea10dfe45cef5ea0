"""What is said of rules and reminders in plain words needs no model."""

from homeassistant.components.intent import async_register_timer_handler
import pytest

from ..household import entity
from ..scripted_ollama import LARGE, call, calls, control, says
from .test_rules import SWIMMING

CALENDAR = entity("calendar.family", "Family", events=[SWIMMING])
BINS = "“take the bins out” through a notification"
SAID = {
    "remind me to take the bins out at eight": f"{BINS} today at 8:00 pm.",
    "Remind me at 8 pm to take the bins out, please.": f"{BINS} today at 8:00 pm.",
    "in an hour remind me to take the bins out": f"{BINS} in 1 hour.",
    "remind me tomorrow to take the bins out at 7": f"{BINS} tomorrow at 7:00 am.",
    "can you remind me to take the bins out when Sam leaves": f"{BINS} when Sam is",
    "remind me when Sam leaves to take the bins out": f"{BINS} when Sam is",
    "when Sam leaves, remind me to take the bins out": f"{BINS} when Sam is",
    "remind me at 5 to book a table for tomorrow": "“book a table for tomorrow”",
    "remind me at 5 to turn off the desk lamp": "“turn off the desk lamp”",
    "remind me at 5 to add tea to the shopping list": "“add tea to the shopping list”",
    "don't let me forget to call Mum": "When should I do that?",
    "wake me up at half six": "tomorrow at 6:30 am.",
    "set an alarm for 6:30": "tomorrow at 6:30 am.",
    "set a pasta timer for eleven minutes": "“Your pasta timer is done”",
    "ten minute timer please": "“Your timer is done” through a notification in 10",
    "tell me when the washing is done": "when Washing Machine Status is",
    "when the back door opens let me know": "when Back Door is open",
    "let me know if the back door opens": "when Back Door is open",
    "tell Sam I'm running late": "not allowed to send messages to Sam",
    "let Sam know that dinner is at 7": "not allowed to send messages to Sam",
    "tell the kitchen that we're leaving": "no other satellite",
    "announce dinner is ready": "no other satellite",
    "every weekday at 7 open the bedroom blinds": "every weekday at 7:00 am?",
    "when the back door opens turn on the porch light": "when Back Door is open.",
    "turn on the porch light whenever Sam gets home": "whenever Sam is home?",
    "if the kitchen drops below 15 turn on the desk lamp": "is below 15",
    "when I say bedtime, turn off the desk lamp": "when you say “bedtime”",
    "put the dentist in the calendar for Friday at 3": "dentist (on Friday at 3:00 pm)",
    "add lunch with Jo on Friday at 1 to the calendar": "lunch with Jo (on Friday at 1",
    "create an event called book club on Friday at 7": (
        "book club (on Friday at 7:00 pm)"
    ),
    "Monday to Friday, desk lamp on at 6:45 am": "every weekday at 6:45 am?",
    "on Saturdays and Sundays start the coffee maker at 8": "Saturday and Sunday at 8",
    "all this week turn on the porch light at 7 pm": "day at 7:00 pm until Monday",
    "warn me if the back door stays open for over five minutes": "open for 5 minutes.",
    "hallway light off once the hallway motion is clear": "Hallway Motion is clear.",
    "bedroom fan on if the bedroom temperature hits 26": "is above 26.",
    "when the last person leaves turn off the floor lamp": "Alex and Sam are not home",
    "whenever the back door opens, porch light on, but only if it's dark": (
        "whenever Back Door is open if it is dark?"
    ),
    "when I say movie time dim the floor lamp to 20%": "when you say “movie time”?",
    "remind me ten minutes before swimming to pack": "10 minutes before Swimming",
    "send Sam a message saying dinner's ready": "not allowed to send messages to Sam",
    "from now on close the bedroom blinds at sundown": "every day at sunset?",
    "for the next three days open the bedroom blinds at 8": "day at 8:00 am until",
    "desk lamp on half an hour before it gets dark": "today at 6:2",
    "desk lamp off 15 minutes after swimming ends": "15 minutes after Swimming ends",
    "desk lamp on when swimming is over": "when Swimming ends",
    "at 7 tomorrow, if Sam's home, start the coffee maker": "7:00 am if Sam is home",
    "make a routine called rest that turns off the desk lamp": (
        "turn off Desk Lamp when you say “rest”?"
    ),
    "who turned the desk lamp on?": "Desk Lamp last changed",
    "what reminders do I have?": "Nothing is scheduled",
}


async def test_they_are_read_back_and_change_nothing_now(open_home):
    home = await open_home(CALENDAR)
    wrong = {}
    for text, wanted in SAID.items():
        heard = await home.say(text, says("Hm."), conversation_id=text)
        if wanted not in heard.speech or heard.model_calls:
            wrong[text] = heard.speech
        await home.say("cancel everything", conversation_id="tidy")
    assert wrong == {}
    assert {service for service, _ in home.calls} <= {"calendar.create_event"}


@pytest.mark.parametrize(
    "text",
    [
        "remind me what the capital of Peru is",
        "don't remind me to take the bins out at eight",
        "she said remind me to take the bins out at eight",
        "remind me to take the bins out at eight, no, forget it",
        "tell me when the Romans left",
        "tell me if the back door is open",
        "put the coffee maker on a timer for ten minutes",
        "who opened the first cinema?",
    ],
)
async def test_what_only_looks_like_one_schedules_nothing(open_home, text):
    home = await open_home()
    await home.say(text, says("Hm."), says("Hm."))
    assert "Nothing is scheduled" in (await home.say("what's scheduled?")).speech


async def test_the_time_of_a_reminder_can_come_as_an_answer(open_home, freezer):
    home = await open_home()
    assert (await home.say("remind me to stretch")).listens
    assert (await home.say("in ten minutes")).speech.endswith("in 10 minutes.")
    await home.wait(freezer, 601)
    assert home.notices == ["stretch"]


async def test_a_rule_is_paused_resumed_and_deleted(open_home):
    home = await open_home()
    await home.say("every weekday at 7 open the bedroom blinds")
    await home.say("yes")
    for text, start in {
        "pause the blinds rule": "Paused: open Bedroom Blinds",
        "what rules do I have?": "Paused: open Bedroom Blinds",
        "resume the blinds rule": "I'll open Bedroom Blinds",
        "delete the blinds rule": "Cancelled",
        "list my rules": "Nothing is scheduled",
    }.items():
        assert (await home.say(text)).speech.startswith(start), text
    assert home.ollama.requests == []


async def test_a_timer_is_cancelled_on_a_device_without_timers(open_home, freezer):
    home = await open_home()
    await home.say("set a pasta timer for eleven minutes")
    await home.say("set an egg timer for five minutes")
    await home.say("cancel the pasta timer")
    await home.wait(freezer, 301)
    await home.wait(freezer, 400)
    assert home.notices == ["Your egg timer is done"]


async def test_a_models_timer_runs_on_the_device_that_has_timers(open_home):
    home, started = await open_home(model=LARGE), []
    speaker = home.speaker_in("kitchen")
    async_register_timer_handler(
        home.hass, speaker, lambda event, timer: started.append((event, timer))
    )
    heard = await home.say(
        "the eggs need a timer I reckon, five minutes",
        calls(call("tell", action="timer", text="eggs", when="5 minutes")),
        device_id=speaker,
    )
    assert heard.speech == "Timer set for 5 minutes."
    assert [(timer.name, timer.seconds) for _, timer in started] == [("eggs", 300)]
    await home.say("cancel the timer", device_id=speaker)
    assert started[-1][0] == "cancelled"


async def test_a_note_is_found_by_meaning_and_supplies_a_value(open_home):
    home = await open_home()
    await home.say("remember that the spare key is under the pot")
    await home.say("remember that my wife prefers the thermostat at 22")
    heard = await home.say("what temperature does the missus like?")
    assert "22" in heard.speech
    assert "key" not in heard.speech
    heard = await home.say(
        "set the heating how my wife likes it", calls(control("set", "Thermostat", 22))
    )
    assert "thermostat at 22" in home.ollama.last_message
    assert heard.speech.startswith("Shall I set Thermostat to 22")
