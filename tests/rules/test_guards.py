"""What waits, and what is told, does no more and no less than was agreed."""

from homeassistant.components.intent import async_register_timer_handler
import pytest

from custom_components.ollama_steward.gate.gate import RECORDS

from ..household import entity
from ..scripted_ollama import call, calls, control, says
from .test_rules import SWIMMING
from .test_telling import push, tell  # noqa: F401


def jobs(home):
    return home.hass.data[RECORDS].schedules.jobs


async def ordinary(home, name):
    return await home.hass.auth.async_create_user(name, group_ids=["system-users"])


async def test_a_routine_asks_for_a_panels_code_when_it_is_said(ruled):
    home = await ruled(fast_path=True)
    panel = "alarm_control_panel.house_alarm"
    await home.set(panel, "armed_away", code_format="number")
    await home.say("when I say good morning, disarm the house alarm")
    await home.say("yes")
    assert [job.data for job in jobs(home)] == [{}]
    assert (await home.say("good morning")).speech.endswith("the alarm's code.")
    await home.say("yes")
    assert home.calls == []


async def test_all_the_lights_are_no_wider_when_they_are_due(ruled, freezer):
    home = await ruled(fast_path=True)
    await home.say("turn on all the lights in 10 minutes")
    await home.wait(freezer, 601)
    assert len(home.calls) > 8
    assert home.notices == []


@pytest.mark.parametrize(
    "proposed",
    [
        calls(control("turn_on", "Porch Light", when="when the back door opens")),
        tell("wake", when="3 am"),
        tell("remind", when="when the back door opens"),
    ],
)
async def test_outside_text_cannot_borrow_a_questions_time(ruled, proposed):
    home = await ruled(entity("calendar.family", "Family", events=[SWIMMING]))
    await home.say(
        "tell me about the calendar for today and see to the porch light",
        calls(call("read", device="Family")),
        proposed,
    )
    assert jobs(home) == []


@pytest.mark.parametrize(
    "words",
    [
        "when I get home",
        "in ten minutes to take the pizza out",
        "I am late, no wait, don't",
        "I am late and turn off the desk lamp",
    ],
)
async def test_a_message_that_is_not_plainly_for_now_is_not_sent(
    ruled,
    push,  # noqa: F811
    hass_admin_user,
    words,
):
    home = await ruled(fast_path=True, message_recipients=["person.sam"])
    push.register(home.hass, hass_admin_user.id)
    await home.set("person.sam", "home", user_id=hass_admin_user.id)
    await home.say(f"tell Sam {words}", tell("message", words, to="Sam"), says("Hm."))
    assert push.received == []


async def test_a_deleted_users_reminder_is_dropped(ruled, freezer, hass_admin_user):
    home = await ruled(fast_path=True)
    ann = await ordinary(home, "Ann")
    await home.say("remind me every day at 4 pm to take my pills", user=ann)
    await home.say("yes", user=ann)
    await home.hass.auth.async_remove_user(ann)
    await home.live(freezer, 3700)
    assert (home.notices, jobs(home)) == ([], [])


async def test_a_rule_that_runs_before_the_yes_is_still_cancelled(ruled, freezer):
    home = await ruled(fast_path=True)
    for text in ("porch light on every day at 4 pm", "desk lamp on every day at 7"):
        await home.say(text)
        await home.say("yes")
    await home.wait(freezer, 3590)
    assert (await home.say("cancel everything")).listens
    await home.wait(freezer, 15)
    await home.say("yes")
    assert jobs(home) == []


async def test_an_administrator_is_asked_before_anothers_reminder_goes(
    ruled, hass_admin_user
):
    home = await ruled(fast_path=True)
    bob = await ordinary(home, "Bob")
    await home.say("remind me at 6 pm to take my pills", user=bob)
    await home.say("remind me at 7 pm to call Mum", user=hass_admin_user)
    for asks in (False, True):
        heard = await home.say("cancel all my reminders", user=hass_admin_user)
        assert heard.listens is asks
        assert [job.user_id for job in jobs(home)] == [bob.id]


async def test_an_answer_does_not_start_a_timer_again(ruled):
    home, started = await ruled(), []
    speaker = home.speaker_in("kitchen")
    async_register_timer_handler(home.hass, speaker, lambda _, t: started.append(t))
    both = calls(
        call("tell", action="timer", text="pasta", when="10 minutes"),
        control("turn_on", "lamp"),
    )
    text = "pasta timer for 10 minutes and turn on the lamp"
    assert (await home.say(text, both, device_id=speaker)).listens
    heard = await home.say("the floor lamp", device_id=speaker)
    assert "Floor Lamp" in heard.speech
    assert len(started) == 1


async def test_an_order_waits_for_a_yes_about_notes(ruled):
    home = await ruled()
    await home.say("remember that the cat is Tom")
    both = calls(control("turn_on", "Porch Light"), call("note", action="forget_all"))
    await home.say("turn on the porch light and wipe all my notes", both)
    assert home.calls == []
    await home.say("yes")
    assert home.calls == [("light.turn_on", "light.porch")]


async def test_a_routines_reminder_is_part_of_the_reply(room):
    await room.start("kitchen")
    await room.say("when I say bedtime, remind me to take my pills")
    await room.say("yes")
    assert "take my pills" in (await room.say("bedtime")).spoken
    assert room.satellite.announced == []


async def test_undo_is_about_the_last_order_and_not_a_rules_run(ruled):
    home = await ruled(fast_path=True)
    await home.say("turn on the porch light when the back door opens")
    await home.say("turn on the coffee maker")
    await home.set("binary_sensor.back_door", "on")
    assert (await home.say("undo")).speech == "Turned off Coffee Maker."


async def test_deleting_a_rule_leaves_a_timed_change_to_end(ruled):
    home = await ruled(fast_path=True)
    await home.say("turn on the coffee maker for 30 minutes")
    await home.say("turn on the coffee maker every day at 7")
    await home.say("yes")
    await home.say("delete the coffee maker rule")
    assert [job.restores for job in jobs(home)] == [True]


async def test_a_rule_that_keeps_failing_keeps_one_notification(ruled):
    home = await ruled(fast_path=True)
    await home.say("turn on the porch light whenever the back door opens")
    await home.say("yes")
    await home.set("light.porch", "unavailable")
    for state in ("on", "off") * 3:
        await home.set("binary_sensor.back_door", state)
    assert len(home.notices) == 1


async def test_an_event_is_not_the_state_of_what_it_only_hints_at(open_home):
    mower = entity("lawn_mower.mower", "Mower", "docked")
    home = await open_home(mower)
    heard = await home.say_to_first_choice("start the mower once the grass dries out")
    assert heard.speech == "When should I do that?"
