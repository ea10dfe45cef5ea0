from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.ollama_steward.gate.gate import RECORDS
from custom_components.ollama_steward.gate.schedules import Schedules

from ..household import AGENT
from ..scripted_ollama import LARGE, calls, control

ON = ("light.turn_on", "light.porch")
OFF = ("light.turn_off", "light.porch")
OPEN = ("valve.open_valve", "valve.sprinkler")
CLOSE = ("valve.close_valve", "valve.sprinkler")


async def restart(home, freezer, seconds):
    """Stop the agent, let time pass, and start it with only what is on disk."""
    assert await home.hass.config_entries.async_unload(home.entry.entry_id)
    stored = Schedules(home.hass)
    await stored.async_load()
    home.hass.data[RECORDS].schedules.jobs = stored.jobs
    await home.wait(freezer, seconds)
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.wait(freezer, 1)


async def test_times_as_people_say_them(open_home):
    home = await open_home()
    for words, told in [
        ("in ten minutes", "in 10 minutes"),
        ("in half an hour", "in 30 minutes"),
        ("in an hour and 5 minutes", "in 1 hour and 5 minutes"),
        ("two hours from now", "in 2 hours"),
        ("at 7", "today at 7:00 pm"),
        ("at 2", "tomorrow at 2:00 am"),
        ("at 7 tomorrow", "tomorrow at 7:00 am"),
        ("tomorrow evening at seven thirty", "tomorrow at 7:30 pm"),
        ("at 6:05 a.m.", "tomorrow at 6:05 am"),
        ("at 18:45", "today at 6:45 pm"),
        ("at quarter to nine tonight", "today at 8:45 pm"),
        ("at midnight", "tomorrow at 12:00 am"),
        ("at noon on Friday", "on Friday at 12:00 pm"),
        ("at sunset", "today at 6:58 pm"),
        ("at 8 pm for an hour", "today at 8:00 pm for 1 hour"),
    ]:
        for sentence in (
            f"turn the porch light on {words}",
            f"{words}, porch light on",
        ):
            assert (
                await home.say(sentence)
            ).speech == f"I'll turn on Porch Light {told}.", sentence
    for words in (
        "tomorrow morning",
        "every day at 7",
        "on Fridays at 7",
        "every Monday at 7 pm",
        "from 7 to 9 pm",
        "during dinner",
        "at 7 pm and turn it off an hour later",
        "when I get home",
        "in 90 days",
        "at 9 am today",
        "later",
    ):
        heard = await home.say_to_first_choice(f"turn on the porch light {words}")
        assert heard.listens or "that time" in heard.speech, words
    assert home.calls == []


async def test_it_runs_once_and_on_time(open_home, freezer):
    home = await open_home()
    await home.say("turn on the porch light in ten minutes")
    await home.wait(freezer, 590)
    assert home.calls == []
    await home.wait(freezer, 20)
    await restart(home, freezer, 10)
    assert home.calls == [ON]
    assert [entry["decision"] for entry in await home.journal()] == [
        "on_schedule",
        "run",
    ]


async def test_a_model_cannot_drop_the_delay(open_home, freezer, dialect):
    home = await open_home(model=LARGE, fast_path=False, dialect=dialect)
    said = "porch light on in five minutes"
    assert (await home.say(said, calls(control("turn_on", "Porch Light")))).listens
    await home.say(said, calls(control("turn_on", "Porch Light", when="in 5 minutes")))
    assert home.calls == []
    await home.wait(freezer, 300)
    assert home.calls == [ON]


async def test_on_now_and_off_later(open_home, freezer):
    home = await open_home()
    await home.say("turn on the porch light and turn it off in an hour")
    assert home.calls == [ON]
    await home.wait(freezer, 3600)
    assert home.calls == [ON, OFF]


@pytest.mark.parametrize(("down_for", "runs"), [(700, True), (1000, False)])
async def test_a_restart_keeps_it_unless_it_is_long_past(
    open_home, freezer, down_for, runs
):
    home = await open_home()
    await home.say("turn on the porch light in ten minutes")
    await restart(home, freezer, down_for)
    assert home.calls == ([ON] if runs else [])
    assert runs or "had passed" in home.notices[0]


async def test_it_follows_the_clocks_going_back(open_home, freezer):
    home = await open_home()
    freezer.move_to("2026-10-31T22:00:00-04:00")
    await home.say("turn on the porch light at 7 tomorrow")
    await home.wait(freezer, 9 * 3600)
    assert home.calls == []
    await home.wait(freezer, 3600)
    assert home.calls == [ON]


@pytest.mark.parametrize(
    "change", [{"allowed_domains": ["fan"]}, {"always_ask_entities": ["light.porch"]}]
)
async def test_the_policy_is_checked_again(open_home, freezer, change):
    home = await open_home()
    await home.say("turn on the porch light in ten minutes")
    await home.configure(**change)
    await home.wait(freezer, 600)
    assert home.calls == []
    assert len(home.notices) == 1


async def test_consent_is_taken_when_it_is_scheduled(open_home, freezer):
    home = await open_home()
    heard = await home.say("open the sprinkler in an hour for five minutes")
    assert heard.speech == "Shall I open Sprinkler in 1 hour for 5 minutes?"
    await home.say("yes")
    await home.wait(freezer, 3600)
    assert home.calls == [OPEN]
    await home.wait(freezer, 300)
    assert home.calls == [OPEN, CLOSE]


async def test_the_restoring_half_runs_however_late_and_when_read_only(
    open_home, freezer
):
    home = await open_home()
    await home.say("open the sprinkler for five minutes")
    assert (
        await home.say("yes")
    ).speech == "Opened Sprinkler. I'll close Sprinkler in 5 minutes."
    await home.configure(allowed_domains=[])
    await restart(home, freezer, 86400)
    assert home.calls == [OPEN, CLOSE]


async def test_read_only_mode_drops_what_has_not_begun(open_home, freezer):
    home = await open_home()
    await home.say("turn on the porch light for five minutes")
    await home.say("turn on the desk lamp in five minutes")
    home.hass.data["conversation"].get_entity(AGENT).steward.gate.async_set_read_only(
        read_only=True
    )
    await home.wait(freezer, 300)
    assert home.calls == [ON, OFF]


async def test_the_owner_hears_if_restoring_fails(open_home, freezer):
    home = await open_home()
    await home.say("turn on the porch light for five minutes")
    home.hass.states.async_set(
        "light.porch", "unavailable", {"friendly_name": "Porch Light"}
    )
    await home.wait(freezer, 300)
    assert home.notices == []
    await home.wait(freezer, 300)
    await home.wait(freezer, 7200)
    (notice,) = home.notices
    assert "Porch Light isn't responding" in notice
    home.hass.states.async_set("light.porch", "on", {"friendly_name": "Porch Light"})
    await home.wait(freezer, 10)
    assert home.calls == [ON, OFF]


async def test_nothing_that_lets_someone_in_is_left_for_later(open_home, freezer):
    home = await open_home(
        overrides={
            "cover.garage_door": {"state": "open"},
            "lock.front_door": {"state": "unlocked"},
        }
    )
    for sentence in (
        "unlock the front door in ten minutes",
        "disarm the house alarm at 7",
        "lock the front door for an hour",
        "close the garage door for an hour",
    ):
        assert (await home.say(sentence)).speech.startswith(
            "I can't leave that for later"
        ), sentence
    await home.wait(freezer, 3600)
    assert home.calls == []


async def test_listing_and_cancelling(open_home, freezer):
    home = await open_home()
    assert (await home.say("what's scheduled?")).speech == "Nothing is scheduled."
    await home.say("turn on the porch light in ten minutes")
    await home.say("turn on the desk lamp at 8 pm")
    await home.say("turn on the bedroom fan at 9 pm")
    assert (
        await home.say("cancel that")
    ).speech == "Cancelled: I won't turn on Bedroom Fan today at 9:00 pm."
    assert (await home.say("what is scheduled", conversation_id="b")).speech == (
        "I'll turn on Porch Light today at 3:10 pm "
        "and turn on Desk Lamp today at 8:00 pm."
    )
    assert "by its device" in (await home.say("cancel it", conversation_id="b")).speech
    await home.say("cancel the desk lamp", conversation_id="b")
    await home.say("turn on the garage light in a minute")
    await home.say("undo that")
    for _ in range(48):
        await home.wait(freezer, 600)
    assert home.calls == [ON]


async def test_cancelling_ends_what_was_allowed_only_for_a_time(open_home):
    home = await open_home()
    await home.say("open the sprinkler for five minutes")
    await home.say("yes")
    assert (await home.say("cancel everything")).speech == "Closed Sprinkler."


async def test_one_user_cannot_cancel_anothers(open_home, hass_admin_user):
    home = await open_home()
    await home.say("turn on the porch light in ten minutes", user=hass_admin_user)
    assert (
        await home.say("what's scheduled?", conversation_id="b")
    ).speech == "Nothing is scheduled."


async def test_words_that_may_be_a_time_never_run_now(open_home):
    home = await open_home(overrides={"light.desk_lamp": {"state": "on"}})
    for sentence in (
        "turn off the desk lamp at 23",
        "turn off the desk lamp at the end of the film",
        "set the thermostat to 18 at 22",
        "turn on the porch light while the bedroom is over 25",
    ):
        await home.say_to_first_choice(sentence, conversation_id=sentence)
        assert home.calls == [], sentence


async def test_spells_that_overlap_end_where_the_first_began(open_home, freezer):
    home = await open_home()
    for sentence in (
        "turn on the porch light for ten minutes",
        "turn off the porch light for two minutes",
        "turn off the coffee maker for an hour",
        "set the thermostat to 23 for ten minutes",
        "set the thermostat to 24 for an hour",
        "set the thermostat to auto for five minutes",
        "set the bedroom blinds to 30% for ten minutes",
        "set the bedroom blinds to 60%",
    ):
        assert not (await home.say_to_first_choice(sentence)).error, sentence
    for _ in range(13):
        await home.wait(freezer, 300)
    assert (home.state("light.porch"), home.state("switch.coffee_maker")) == (
        "off",
        "off",
    )
    assert (
        home.state("climate.thermostat"),
        home.state("climate.thermostat", "temperature"),
    ) == ("heat", 20)
    assert home.state("cover.bedroom_blinds", "current_position") == 60


async def test_cancelling_takes_only_what_is_meant(open_home):
    home = await open_home()
    await home.say("turn on the porch light at 7 pm")
    await home.say("turn off the porch light at 11 pm")
    assert (
        "by its device" in (await home.say("cancel everything except the porch")).speech
    )
    assert (await home.say("cancel the 7 pm one")).speech.endswith("today at 7:00 pm.")
    await home.say("turn on the desk lamp in 1h")
    assert (await home.say("never mind")).speech.startswith(
        "Cancelled: I won't turn on Desk"
    )


async def test_second_thoughts_cancel_only_what_was_just_scheduled(open_home):
    home = await open_home()
    await home.say("turn on the porch light in an hour")
    assert (await home.say("hmm, no, wait")).speech.startswith("Cancelled")
    await home.say("turn on the porch light in an hour")
    await home.say("don't open the garage")
    await home.say("I don't like this weather")
    assert "Porch Light" in (await home.say("what's scheduled?")).speech


@pytest.mark.parametrize("remark", ["don't forget", "no problem", "I can't wait"])
async def test_a_remark_cancels_nothing(open_home, freezer, remark):
    home = await open_home()
    await home.say("turn on the porch light in 10 minutes")
    await home.say(remark)
    await home.wait(freezer, 601)
    assert home.calls == [ON]


@pytest.mark.parametrize(
    ("now", "clock", "told", "minutes"),
    [
        ("2027-11-07T01:10:00-04:00", "1:30 am", "1:30 am", 20),
        ("2027-11-07T01:10:00-05:00", "1:30 am", "1:30 am", 20),
        ("2027-11-07T00:10:00-04:00", "2:30 am", "2:30 am", 200),
        ("2027-03-13T22:00:00-05:00", "2:30 am", "3:30 am", 270),
        ("2027-03-13T22:00:00-05:00", "7 am", "7:00 am", 480),
    ],
)
async def test_both_clock_changes(open_home, freezer, now, clock, told, minutes):
    freezer.move_to(now)
    home = await open_home()
    assert told in (await home.say(f"turn on the porch light at {clock}")).speech
    await home.wait(freezer, minutes * 60 - 1)
    assert home.calls == []
    await home.wait(freezer, 2)
    assert home.calls == [ON]


@pytest.mark.parametrize(
    "how", ["remove the server", "remove the agent", "disable", "disable the entity"]
)
async def test_an_agent_that_goes_ends_its_timed_changes(open_home, how):
    home = await open_home()
    await home.say("turn on the porch light for 10 minutes")
    await home.say("turn on the coffee maker in 10 minutes")
    entries, entry = home.hass.config_entries, home.entry
    if how == "disable":
        await entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    elif how == "disable the entity":
        er.async_get(home.hass).async_update_entity(
            AGENT, disabled_by=er.RegistryEntryDisabler.USER
        )
    elif how == "remove the agent":
        entries.async_remove_subentry(entry, home.subentry.subentry_id)
    else:
        await entries.async_remove(entry.entry_id)
    await home.settle()
    assert home.calls == [ON, OFF]
    (notice,) = home.notices
    assert "Coffee Maker has been removed or disabled" in notice
    assert home.hass.data[RECORDS].schedules.jobs == []
