"""Rule 10: the journal, and the two actions for administrators."""

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest
from pytest_homeassistant_custom_component.common import MockUser, async_capture_events

from custom_components.ollama_steward.gate import journal
from tests.household import AGENT
from tests.scripted_ollama import calls, control, says

STORE = "ollama_steward.journal"


async def test_an_entry_says_when_who_where_what_why_and_how_it_ended(
    home, hass_admin_user
):
    await home.start()
    events = async_capture_events(home.hass, "ollama_steward_plan")
    speaker = {"user": hass_admin_user, "device_id": home.speaker_in("kitchen")}
    await home.say("Unlock the front door", **speaker)
    await home.say("yes", **speaker)
    confirmed, asked = await home.journal()
    # Only the store gets it: the events fire before their turns end.
    assert min(confirmed.pop("seconds"), asked.pop("seconds")) >= 0
    assert (asked["decision"], asked["plan_id"]) == ("ask", confirmed["plan_id"])
    assert confirmed | {"time": "", "plan_id": ""} == {
        "time": "",
        "plan_id": "",
        "agent_id": AGENT,
        "conversation_id": "talk",
        "user_id": hass_admin_user.id,
        "device_id": speaker["device_id"],
        "satellite_id": None,
        "area_id": "kitchen",
        "sentence": "Unlock the front door",
        "source": "sentence",
        "decision": "confirmed",
        "reasons": ["sensitive"],
        "actions": [
            {
                "entity_id": "lock.front_door",
                "name": "Front Door",
                "action": "unlock",
                "value": None,
                "outcome": "done",
                "refused": None,
            }
        ],
        "speech": "Unlocked Front Door.",
        "understood": "unlock Front Door",
    }
    assert [event.data for event in events] == [asked, confirmed]


async def test_every_ending_is_recorded(home):
    await home.start(excluded_entities=["light.porch"])
    for text in (
        "turn on the porch light",
        "unlock the front door",
        "no",
        "open the garage door",
        "hm",
        "unlock the front door",
    ):
        await home.say(text)
    await home.reload()
    decisions = [entry["decision"] for entry in reversed(await home.journal())]
    assert decisions == [
        "refuse",
        "ask",
        "declined",
        "ask",
        "unanswered",
        "ask",
        "expired",
    ]


async def test_it_is_bounded_and_survives_a_restart(home, hass_storage, monkeypatch):
    monkeypatch.setattr(journal, "MOST_ENTRIES", 2)
    await home.start()
    for room in ("porch", "garage", "kitchen"):
        await home.say(f"turn on the {room} light")
    home.hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await home.settle()
    assert hass_storage[STORE]["version"] == 1
    restarted = journal.Journal(home.hass)
    await restarted.async_load()
    assert restarted.newest_first() == await home.journal()
    assert [entry["speech"] for entry in restarted.newest_first()] == [
        "Turned on Kitchen Light.",
        "Turned on Garage Light.",
    ]


async def test_what_did_you_just_do(home):
    await home.start()
    other = MockUser(is_owner=True).add_to_hass(home.hass)
    question = "What did you just do?"
    nothing = "I haven't done anything yet."
    assert (await home.say(question)).speech == nothing
    await home.say("turn on the porch light")
    heard = await home.say(question, conversation_id="later")
    assert heard.speech == "My last report was: Turned on Porch Light."
    assert (
        await home.say(question, user=other, conversation_id="theirs")
    ).speech == nothing
    home.expose("light.porch", exposed=False)
    assert (await home.say(question)).speech == nothing
    assert home.ollama.requests == []


@pytest.mark.parametrize(
    ("text", "decision", "reasons", "planned"),
    [
        ("turn on the kitchen light", "run", [], ["turn_on"]),
        ("unlock the front door", "ask", ["sensitive"], ["unlock"]),
        ("open the sprinkler", "refuse", ["not_allowed"], ["open"]),
        ("it's dark", "ask", ["doubtful"], ["turn_on"]),
        ("turn on the light", "ask_which", [], []),
        (
            "set the temperature in the living room to 50",
            "no_plan",
            ["out_of_range"],
            [],
        ),
        ("what time is it", "hand_over", ["HassGetCurrentTime"], []),
    ],
)
async def test_explain_changes_nothing(home, text, decision, reasons, planned):
    await home.start()
    home.ollama.will(calls(control("turn_on", "Porch Light")))
    result = await home.action("explain", text=text)
    assert (result["decision"], result["reasons"]) == (decision, reasons)
    assert [row["action"] for row in result["plan"]] == planned
    await home.say("yes", says("Hm."))
    assert home.calls == await home.journal() == []


@pytest.mark.parametrize(
    ("name", "data"), [("get_journal", {}), ("explain", {"text": "hi"})]
)
async def test_both_actions_are_for_administrators(
    home, hass_read_only_user, name, data
):
    await home.start()
    with pytest.raises(Unauthorized):
        await home.action(name, user=hass_read_only_user, **data)
    with pytest.raises(ServiceValidationError, match="No such"):
        await home.action(name, agent_id="conversation.home_assistant", **data)
