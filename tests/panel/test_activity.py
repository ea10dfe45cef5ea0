"""The timeline, and undo."""

import json

import pytest

from custom_components.ollama_steward.gate.pin import hash_pin

from ..household import AGENT
from ..scripted_ollama import calls, control, says

PORCH_ON = "turn on the porch light"


async def test_a_row_tells_what_was_said_understood_and_done(home, ann):
    await home.say(PORCH_ON, user=ann.user, device_id=home.speaker_in("kitchen"))
    await home.restart()
    (row,) = await ann.rows("activity")
    assert row == row | {
        "sentence": PORCH_ON,
        "understood": "turn on Porch Light",
        "speech": "Turned on Porch Light.",
        "status": "done",
        "source": "match",
        "user": "Ann",
        "area": "Kitchen",
        "can_undo": False,
    }
    assert row["seconds"] is not None


async def test_a_question_and_its_end_are_one_row(home, admin):
    await home.say("unlock the front door")
    assert await admin.column("activity", "status") == ["asks"]
    await home.say("no")
    (row,) = await admin.rows("activity", filter="asked")
    assert (row["status"], row["grounds"]) == ("cancelled", ["sensitive"])


async def test_filters_search_and_the_chart(home, admin):
    await home.say(PORCH_ON)
    await home.say("turn off the porch light in 10 minutes")
    await home.say("open the sprinkler")
    await home.say("why is the sky blue?", says("Air."))
    for query, statuses in (
        ({}, ["no_plan", "refused", "scheduled", "done"]),
        ({"filter": "changed"}, ["scheduled", "done"]),
        ({"filter": "trouble"}, ["refused"]),
        ({"filter": "no_plan"}, ["no_plan"]),
        ({"search": "PORCH minutes"}, ["scheduled"]),
    ):
        assert await admin.column("activity", "status", **query) == statuses
    chart = (await admin.send("activity"))["chart"]
    assert [turn["model"] for turn in chart["turns"]] == [False, False, False, True]
    assert chart["without_model"] == 0.75


async def test_users_see_their_own_and_the_households(home, admin, ann, bob):
    for user in (ann.user, bob.user, None):
        await home.say(PORCH_ON, user=user)
        await home.say("is the front door locked?", user=user)
    assert await ann.column("activity", "user") == [None, None, "Ann", "Ann"]
    assert len((await ann.send("activity"))["chart"]["turns"]) == 4
    assert len(await admin.rows("activity")) == 6


async def test_nothing_tells_of_an_entity_that_the_user_may_not_read(
    home, admin, visit
):
    kid = await visit(
        "Kid", entities={"entity_ids": {AGENT: True, "light.porch": True}}
    )
    for sentence in (PORCH_ON, "turn on the desk lamp", "is the front door locked?"):
        await home.say(sentence)
    assert await kid.column("activity", "sentence") == [PORCH_ON]


async def test_no_pin_is_shown(home, admin):
    await home.configure(strong_consent="pin", pin_hash=hash_pin("4711"))
    for sentence in ("unlock the front door", "4711", "the pin is 4711"):
        await home.say(sentence)
    rows = await admin.rows("activity")
    assert [row["status"] for row in rows] == ["no_plan", "done"]
    assert "4711" not in json.dumps([(row["sentence"], row["speech"]) for row in rows])


async def test_a_refusal_leads_an_administrator_to_its_cure(home, admin, ann):
    await home.say("open the sprinkler")
    home.expose("lock.front_door", exposed=False)
    await home.say("lock the front door", *[calls(control("lock", "Zork"))] * 3)
    await home.hass.services.async_call(
        "switch", "turn_on", {"entity_id": "switch.steward_read_only"}, blocking=True
    )
    await home.say(PORCH_ON)
    assert await admin.column("activity", "cures") == [
        [{"in": "device"}],
        [{"in": "access"}],
        [{"in": "access", "entity_id": "valve.sprinkler", "name": "Sprinkler"}],
    ]
    assert await ann.column("activity", "cures") == [[], [], []]
    assert (await ann.send("agents"))["agents"][0]["read_only"]


async def test_undo_runs_once_and_is_journalled(home, ann):
    await home.say(PORCH_ON, user=ann.user)
    await home.say("turn on the coffee maker", user=ann.user)
    row = (await ann.rows("activity"))[1]
    assert row["can_undo"]
    told = await ann.send("activity/undo", row_id=row["id"])
    assert told == {"speech": "Turned off Porch Light."}
    entry = (await home.journal())[0]
    assert (entry["source"], entry["user_id"]) == ("undo", ann.user.id)
    assert not (await ann.rows("activity"))[2]["can_undo"]
    again = await ann.send("activity/undo", row_id=row["id"])
    assert "has been changed since" in again["speech"]
    assert len(home.calls) == 3
    assert await ann.error("activity/undo", row_id="none") == "gone"


async def test_what_cannot_be_taken_back_offers_no_undo(home, admin):
    await home.say("add milk to the shopping list")
    assert await admin.column("activity", "can_undo") == [False]


async def test_nobody_undoes_anothers_change(home, ann, bob):
    await home.say(PORCH_ON, user=ann.user)
    (row_id,) = await ann.column("activity", "id")
    assert await bob.error("activity/undo", row_id=row_id) == "unauthorized"
    assert home.state("light.porch") == "on"


async def test_undo_passes_the_gate_as_the_user_who_clicks(home, admin, visit):
    reader = await visit("Rea", "system-read-only")
    await home.say(PORCH_ON)
    (row_id,) = await reader.column("activity", "id")
    told = await reader.send("activity/undo", row_id=row_id)
    assert "isn't allowed to control" in told["speech"]
    await home.configure(allowed_domains=["fan"])
    told = await admin.send("activity/undo", row_id=row_id)
    assert "allowlist" in told["speech"]
    assert home.state("light.porch") == "on"


@pytest.mark.parametrize(
    "settings", [{}, {"strong_consent": "pin", "pin_hash": hash_pin("4711")}]
)
async def test_undo_gives_no_consent_and_opens_no_question(home, visit, settings):
    await home.start(overrides={"lock.front_door": {"state": "unlocked"}}, **settings)
    admin = await visit("Ada", "system-admin")
    await home.say("lock the front door", user=admin.user)
    (row_id,) = await admin.column("activity", "id")
    assert await admin.error("activity/undo", row_id=row_id) == "needs_consent"
    assert home.calls == [("lock.lock", "lock.front_door")]
    assert len(await home.journal()) == 1
