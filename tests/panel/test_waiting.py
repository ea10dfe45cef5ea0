"""What waits, and rules that become automations."""

from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.setup import async_setup_component
import pytest

from custom_components.ollama_steward.panel import automation

from ..scripted_ollama import call, calls, control

DELAY = "turn on the porch light in 10 minutes"


async def make_rule(home, when, proposed=None, **more):
    proposed = proposed or control("turn_on", "Porch Light", when=when, **more)
    await home.configure(fast_path=False)
    heard = await home.say(f"porch light on {when}", calls(proposed))
    heard = await home.say("yes") if heard.listens else heard
    assert heard.speech.startswith("I'll"), heard.speech


async def test_each_kind_is_listed_in_words(home, admin):
    await home.say(DELAY)
    await make_rule(home, "whenever the back door opens")
    await make_rule(home, "when I say cheerio")
    reminder = call("tell", action="remind", text="bins", when="in 2 hours")
    await make_rule(home, "in 2 hours", reminder)
    rows = await admin.rows("waiting")
    assert [(r["kind"], bool(r["next"]), r["can_convert"]) for r in rows] == [
        ("delay", True, False),
        ("reminder", True, False),
        ("rule", False, True),
        ("routine", False, False),
    ]
    assert rows[2]["words"] == "turn on Porch Light whenever Back Door is open"
    assert await admin.rows("waiting", search="back door", language="de") == [rows[2]]


async def test_pause_resume_and_delete(home, admin):
    async def open_the_door():
        for state in ("off", "on"):
            home.hass.states.async_set("binary_sensor.back_door", state)
            await home.settle()

    await make_rule(home, "whenever the back door opens")
    (row_id,) = await admin.column("waiting", "id")
    for change, paused, runs in (
        ("pause", [True], 0),
        ("resume", [False], 1),
        ("delete", [], 1),
    ):
        await admin.send("waiting/change", row_id=row_id, change=change)
        await home.settle()
        await open_the_door()
        assert await admin.column("waiting", "paused") == paused
        assert len(home.calls) == runs
    assert await admin.error("waiting/change", row_id=row_id, change="pause") == "gone"


@pytest.mark.parametrize("change", ["pause", "resume", "delete"])
async def test_nobody_sees_or_changes_anothers(home, admin, ann, bob, change):
    await home.say(DELAY, user=ann.user)
    await home.say("turn on the desk lamp in 20 minutes")
    assert await bob.column("waiting", "user") == [None]
    before = await ann.rows("waiting")
    error = await bob.error("waiting/change", row_id=before[0]["id"], change=change)
    assert error == "unauthorized"
    assert await admin.rows("waiting") == before


async def test_an_administrator_can_clear_what_has_lost_its_device(home, admin, ann):
    await home.say(DELAY, user=ann.user)
    home.expose("light.porch", exposed=False)
    assert await ann.rows("waiting") == []
    (row,) = await admin.rows("waiting")
    assert (row["lost"], row["words"]) == (True, DELAY)
    await admin.send("waiting/change", row_id=row["id"], change="delete")
    assert await admin.rows("waiting") == []


@pytest.mark.parametrize(
    ("when", "trigger", "days"),
    [
        ("every day at 7 pm", {"trigger": "time", "at": "19:00:00"}, []),
        (
            "on Mondays and Fridays at noon",
            {"trigger": "time", "at": "12:00:00"},
            [["mon", "fri"]],
        ),
        (
            "every day 20 minutes before sunset",
            {"trigger": "sun", "event": "sunset", "offset": {"seconds": -1200}},
            [],
        ),
    ],
)
async def test_a_clock_becomes_a_trigger(home, admin, when, trigger, days):
    await make_rule(home, when)
    (row_id,) = await admin.column("waiting", "id")
    config = (await admin.send("waiting/automation", row_id=row_id))["config"]
    assert config["triggers"] == [trigger]
    assert [each["weekday"] for each in config["conditions"]] == days
    assert await async_validate_config_item(home.hass, "id", config)


async def test_a_rule_goes_only_once_its_automation_runs(home, admin, monkeypatch):
    monkeypatch.setattr(automation, "LOAD_SECONDS", 0)
    await make_rule(home, "whenever the back door opens")
    (row_id,) = await admin.column("waiting", "id")
    made = await admin.send("waiting/automation", row_id=row_id)
    error = await admin.error("waiting/hand_over", row_id=row_id)
    assert error == "automation_not_loaded"
    assert await admin.column("waiting", "id") == [row_id]

    saved = {"automation": [{"id": made["automation_id"], **made["config"]}]}
    assert await async_setup_component(home.hass, "automation", saved)
    await admin.send("waiting/hand_over", row_id=row_id)
    assert await admin.rows("waiting") == []
    home.hass.states.async_set("binary_sensor.back_door", "on")
    await home.settle()
    assert [service for service, _ in home.calls] == ["light.turn_on"]
    assert home.state("light.porch") == "on"


@pytest.mark.parametrize(
    "proposed",
    [
        control("unlock", "Front Door", when="when I say cheerio"),
        control("turn_on", "Porch Light", when="when the back door opens"),
        control("turn_on", "Porch Light", when="whenever the back door opens tonight"),
        control("add", "Shopping List", "{{ 1 + 1 }}", when="every day at 7"),
    ],
)
async def test_what_an_automation_would_do_differently_stays(home, admin, proposed):
    await make_rule(home, "every day at 7", proposed)
    (row,) = await admin.rows("waiting")
    assert not row["can_convert"]
    assert await admin.error("waiting/automation", row_id=row["id"]) == "cannot_convert"


async def test_a_rule_that_the_gate_now_refuses_stays(home, admin):
    await make_rule(home, "every day at 7")
    await home.configure(excluded_entities=["light.porch"])
    (row_id,) = await admin.column("waiting", "id")
    assert await admin.error("waiting/automation", row_id=row_id) == "cannot_convert"
