"""Reminders, timers, announcements and messages, and who made a change."""

import asyncio

from homeassistant.core import Context
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockUser

from ..scripted_ollama import call, calls, control
from ..scripted_push import ScriptedPush

MARKUP = "feed {{ 1 + 1 }} [cats](http://a.invalid)"


def tell(action, text="", **more):
    return calls(call("tell", action=action, text=text, **more))


def reminder(text="take the bins out"):
    return f"remind me in 10 minutes to {text}", tell(
        "remind", text, when="in 10 minutes"
    )


@pytest.fixture
async def push(socket_enabled):
    async with ScriptedPush() as server:
        yield server


async def test_a_reminder_waits_until_its_satellite_is_idle(room, home, freezer):
    await room.start("kitchen")
    heard = await room.say(*reminder(MARKUP))
    assert heard.spoken.endswith(f"{room.satellite.name} in 10 minutes."), heard.spoken
    satellite = room.satellite.entity_id
    attributes = home.hass.states.get(satellite).attributes
    home.hass.states.async_set(satellite, "listening", attributes)
    waiting = asyncio.create_task(home.wait(freezer, 601))
    for _ in range(200):
        await asyncio.sleep(0)
    assert room.satellite.announced == []
    home.hass.states.async_set(satellite, "idle", attributes)
    await waiting
    assert room.satellite.announced == [MARKUP]


async def test_with_its_satellite_down_it_is_a_notification(room, home, freezer):
    await room.start("kitchen")
    await room.say(*reminder(MARKUP))
    home.hass.states.async_set(room.satellite.entity_id, "unavailable")
    await home.wait(freezer, 601)
    assert home.notices[-1] == "feed {{ 1 + 1 }} \\[cats\\]\\(http\\://a.invalid\\)"


async def test_with_no_satellite_it_goes_to_the_users_phone(
    ruled, push, freezer, hass_admin_user
):
    home = await ruled()
    push.register(home.hass, hass_admin_user.id)
    push.register(home.hass, MockUser().add_to_hass(home.hass).id, "other")
    heard = await home.say(*reminder(), user=hass_admin_user)
    assert (
        heard.speech == "I'll tell you “take the bins out” through Pixel in 10 minutes."
    )
    await home.wait(freezer, 601)
    assert [(p.token, p.data["message"]) for p in push.received] == [
        ("pixel", "take the bins out")
    ]


async def test_a_notification_keeps_a_users_words_from_other_users(
    ruled, freezer, hass_admin_user
):
    home = await ruled()
    MockUser().add_to_hass(home.hass)
    await home.say(*reminder("buy the ring"), user=hass_admin_user)
    await home.wait(freezer, 601)
    assert "ring" not in home.notices[0]
    assert (
        "buy the ring"
        in (await home.say("what did you just do?", user=hass_admin_user)).speech
    )


async def test_a_reminder_that_was_missed_comes_late_and_says_so(ruled, freezer):
    home = await ruled()
    await home.say(*reminder())
    await home.restart(lambda: freezer.tick(7200))
    await home.wait(freezer, 1)
    assert home.notices == [
        "take the bins out. This is late\\: it was due today at 3\\:10 pm."
    ]


async def test_it_tells_when_something_is_done(ruled):
    home = await ruled()
    when = "when the washing machine is done"
    heard = await home.say(f"tell me {when}", tell("remind", when=when))
    assert heard.speech.startswith("I'll tell you"), heard.speech
    await home.set("sensor.washing_machine_status", "finished")
    assert home.notices[0].startswith("Washing Machine Status is")


@pytest.mark.parametrize(
    ("text", "reply", "speech"),
    [
        (
            "wake me at 6:30",
            tell("wake", when="6:30"),
            "“Time to wake up” through a notification tomorrow at 6:30 am.",
        ),
        (
            "a pasta timer, 11 minutes",
            tell("timer", "pasta", when="11 minutes"),
            "“Your pasta timer is done” through a notification in 11 minutes.",
        ),
        ("remind me to stretch", tell("remind", "stretch"), "When should I do that?"),
        (
            "remind me to stretch every day at 9",
            tell("remind", "stretch", when="every day at 9"),
            "Shall I tell you “stretch” through a notification every day at 9:00 am?",
        ),
        (
            "tell Zed hi",
            tell("message", "hi", to="Zed"),
            "I can't find one person or room called Zed. Nothing changed.",
        ),
        (
            "announce dinner",
            tell("announce", "dinner"),
            "I have no other satellite to announce that on.",
        ),
    ],
)
async def test_what_is_promised_is_read_back(ruled, text, reply, speech):
    home = await ruled()
    assert (await home.say(text, reply, reply)).speech.endswith(speech)


async def test_a_reminder_is_cancelled_by_its_words(ruled, freezer):
    home = await ruled()
    for text in ("take the bins out", "call the vet"):
        await home.say(*reminder(text))
    await home.say(
        "cancel the reminder about the bins",
        calls(call("review", action="cancel", which="the reminder about the bins")),
    )
    await home.wait(freezer, 601)
    assert home.notices == ["call the vet"]


@pytest.mark.parametrize(
    ("to", "announced"), [("", ["dinner"]), ("kitchen", ["dinner"]), ("office", [])]
)
async def test_an_announcement_goes_to_a_room_or_the_house(room, home, to, announced):
    await room.start("kitchen", fast_path=False)
    text = f"announce in the {to}: dinner" if to else "would you announce dinner"
    await home.say(text, tell("announce", "dinner", to=to))
    assert room.satellite.announced == announced


async def test_a_message_needs_its_recipient_picked_and_its_words_said(
    ruled, push, hass_admin_user
):
    home = await ruled()
    push.register(home.hass, hass_admin_user.id)
    await home.set("person.sam", "home", user_id=hass_admin_user.id)
    late = "tell Sam I am late", tell("message", "I am late", to="Sam")
    assert "not allowed to send messages to Sam" in (await home.say(*late)).speech
    await home.configure(message_recipients=["person.sam"])
    assert (await home.say(late[0], tell("message", "I quit", to="Sam"))).listens
    assert (await home.say(*late)).speech == "Sent “I am late” to Sam."
    assert [each.data["message"] for each in push.received] == ["I am late"]


async def test_who_made_a_change_is_told_as_far_as_the_asker_may_know(
    ruled, freezer, hass_admin_user
):
    home = await ruled()
    hass, lamp = home.hass, {"entity_id": "light.porch"}
    automation = {
        "alias": "Night watch",
        "triggers": {"trigger": "event", "event_type": "dusk"},
        "actions": {"action": "light.toggle", "target": lamp},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})

    async def cause(user=None):
        await home.settle()
        reply = calls(call("review", action="cause", which="porch light"))
        heard = await home.say("who did that to the porch light?", reply, user=user)
        return heard.speech.removeprefix("Porch Light was last changed by ").partition(
            ","
        )[0]

    hass.bus.async_fire("dusk")
    assert (await cause(hass_admin_user), await cause()) == (
        "Night watch",
        "an automation",
    )
    await hass.services.async_call(
        "light", "toggle", lamp, True, Context(hass_admin_user.id)
    )
    assert (await cause(hass_admin_user), await cause()) == ("you", "another user")
    await home.say(
        "porch light on in 1 minute",
        calls(control("on", "Porch Light", when="in 1 minute")),
    )
    await home.wait(freezer, 61)
    assert await cause() == "me"
