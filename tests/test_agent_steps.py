"""Set-up after the address: the choice of model, its download, and the summary."""

import asyncio

from homeassistant.components import assist_pipeline
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.data_entry_flow import EVENT_DATA_ENTRY_FLOW_PROGRESS_UPDATE
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util import slugify
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.flows import download
from custom_components.ollama_steward.gate.policy import Policy, Subject

from .flows import (
    agent_form,
    error_of,
    field_of,
    fields_shown,
    first_step,
    labels_of,
    manager_of,
    step,
    submit,
)
from .household import AGENT, entity
from .scripted_ollama import LARGE, MODELS, SMALL, Reply, ScriptedOllama, says

NEW = "new:4b"
HOUSE = {
    "entities": [
        entity("light.lamp", "Lamp", "off"),
        entity("cover.blind", "Blind", "open", device_class="blind"),
        entity("cover.garage", "Garage", "closed", device_class="garage"),
        entity("cover.screen", "Screen", "open"),
        entity("lock.door", "Door", "locked"),
        entity("sensor.power", "Power", "3"),
        entity("switch.hidden", "Hidden", "off"),
    ]
}


@pytest.fixture(params=["first agent", "further agent"])
async def form(home, request, monkeypatch):
    monkeypatch.setattr(download, "SHORTEST_SECONDS", 0)
    home.ollama.library = {NEW: MODELS[LARGE], "new-embedder": MODELS["embedder:1b"]}
    if request.param == "first agent":
        return await first_step(home)
    await home.start(HOUSE)
    return await agent_form(home, "user")


def told(summary):
    found = summary["description_placeholders"]
    return int(found["sees"]), int(found["changes"]), found["asks"]


def newest(home):
    return [*home.hass.config_entries.async_entries(DOMAIN)[-1].subentries.values()][-1]


def pipelines(home):
    found = assist_pipeline.async_get_pipelines(home.hass)
    return {pipeline.name: pipeline.conversation_engine for pipeline in found}


def preferred(home):
    return assist_pipeline.async_get_pipeline(home.hass).name


async def test_embedding_and_cloud_models_are_not_offered(home):
    home.ollama.remote = {"toolless:8b"}
    assert field_of(await first_step(home), "model")["options"] == [LARGE, SMALL]


async def test_a_cloud_model_under_any_name_needs_the_owners_word(home):
    home.ollama.remote = {LARGE}
    form = await submit(home, await first_step(home), model=LARGE)
    assert error_of(form) == "cloud"
    assert not form["data_schema"].schema["advanced"].options["collapsed"]
    await submit(home, form, model=LARGE, advanced={"allow_cloud": True})
    assert (await home.say("why?", says("Because."))).speech == "Because."


async def test_a_missing_model_is_downloaded_with_a_progress_bar(home, form):
    progress = async_capture_events(home.hass, EVENT_DATA_ENTRY_FLOW_PROGRESS_UPDATE)
    menu = await step(home, form, model=f" ollama run {NEW}")
    assert (menu["step_id"], NEW in home.ollama.models) == ("missing_model", False)
    result = await submit(home, menu, next_step_id="download")
    assert result["type"] == "create_entry"
    assert [event.data["progress"] for event in progress] == [0.25, 1]
    assert NEW in [request["model"] for request in home.ollama.warmups]


async def test_a_server_with_no_models_suggests_one(home):
    home.ollama.models = {}
    menu = await step(home, await first_step(home))
    assert menu["description_placeholders"]["model"] == r"qwen3\:8b"


@pytest.mark.parametrize(
    ("model", "reason"), [("typo", "file does not exist"), (NEW, "broke off")]
)
async def test_a_failed_download_says_why_and_loses_nothing(home, form, model, reason):
    home.ollama.pull_reply = Reply(done_reason=None)
    menu = await step(home, form, model=model, access="questions")
    menu = await step(home, menu, next_step_id="download")
    assert menu["step_id"] == "download_failed"
    assert reason in menu["description_placeholders"]["reason"]
    await submit(home, await step(home, menu, next_step_id="settings"), model=SMALL)
    assert newest(home).data["allowed_domains"] == []


async def test_a_downloaded_model_is_checked_too(home, form):
    menu = await step(home, form, model="new-embedder")
    form = await step(home, menu, next_step_id="download")
    assert error_of(form) == "not_a_chat_model"


async def test_closing_the_dialog_stops_the_download(home, form):
    home.ollama.pull_reply = Reply(hold=asyncio.Event())
    manager, flow_id = manager_of(home, form), form["flow_id"]
    await step(home, form, model=NEW)
    await manager.async_configure(flow_id, {"next_step_id": "download"})
    await home.ollama.asked.wait()
    assert (await manager.async_configure(flow_id))["type"] == "progress"
    manager.async_abort(flow_id)
    await home.ollama.hung_up.wait()
    assert NEW not in home.ollama.models


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({}, (6, 5, "Garage, Screen, Door")),
        ({"allowed_domains": ["light", "lock"]}, (6, 2, "Door")),
        ({"allowed_domains": []}, (6, 0, "—")),
        ({"confirmation": "always"}, (6, 5, "Lamp, Blind, Garage, Screen, Door")),
        ({"excluded_entities": ["cover.garage"]}, (6, 4, "Screen, Door")),
        (
            {"sensitive_satellites": ["assist_satellite.a"]},
            (6, 5, "Garage, Screen, Door"),
        ),
    ],
)
async def test_the_summary_names_what_the_gate_asks_about(home, answers, expected):
    await home.start(HOUSE)
    home.expose("switch.hidden", exposed=False)
    sees, changes, asks = told(await step(home, await agent_form(home), **answers))
    assert (sees, changes) == expected[:2]
    assert sorted(asks.split(", ")) == sorted(expected[2].split(", "))


async def test_the_summary_is_short_and_its_names_stay_text(home):
    locks = [entity(f"lock.l{n}", f"[Door](x) <b>{n}", "locked") for n in range(25)]
    await home.start({"entities": locks})
    asks = told(await step(home, await agent_form(home)))[2]
    assert asks.startswith(r"\[Door\]\(x\) b 0, ")
    assert asks.endswith("(+5)")


async def test_a_lock_that_is_allowed_but_not_exposed_is_pointed_out(home):
    await home.start(HOUSE)
    home.expose("lock.door", exposed=False)
    summary = await step(home, await agent_form(home))
    assert labels_of(summary, "expose") == ["Door"]
    await step(home, summary)
    assert not async_should_expose(home.hass, "conversation", "lock.door")
    await step(home, await step(home, await agent_form(home)), expose=["lock.door"])
    assert (await home.say("unlock the door")).listens
    assert "expose" not in fields_shown(await step(home, await agent_form(home)))


@pytest.mark.parametrize(
    ("access", "allowed"),
    [
        ("questions", []),
        ("everyday", ["light.lamp", "cover.blind"]),
        ("doors", ["light.lamp", "cover.blind", "cover.garage"]),
    ],
)
async def test_the_first_run_is_three_forms_and_one_choice(home, access, allowed):
    await home.build(HOUSE)
    form = await first_step(home)
    assert fields_shown(form) == ["model", "access"]
    last = await step(home, form, access=access)
    assert (await step(home, last))["type"] == "create_entry"
    policy = Policy.from_data(newest(home).data)
    tried = ("light.lamp", "cover.blind", "cover.garage", "lock.door")
    assert [i for i in tried if policy.allows(Subject.of(home.hass, i))] == allowed


async def test_doors_too_exposes_and_allows_only_the_locks_chosen(home):
    shed = entity("lock.shed", "Shed", "locked")
    await home.build({"entities": [*HOUSE["entities"], shed]}, expose=False)
    doors = await step(home, await first_step(home), access="doors")
    assert labels_of(doors, "locks") == ["Door", "Shed"]
    doors = await step(home, doors, locks=["lock.door"], pin="12")
    assert not async_should_expose(home.hass, "conversation", "lock.door")
    await step(home, doors, pin="4711")
    assert not async_should_expose(home.hass, "conversation", "lock.shed")
    assert preferred(home) == "Steward"
    home.expose("lock.shed")
    assert "allowlist" in (await home.say("unlock the shed")).speech
    assert "PIN" in (await home.say("unlock the door")).speech
    assert (await home.say("4711")).speech == "Unlocked Door."


async def test_two_agents_cannot_share_a_name(home):
    await home.start(HOUSE)
    form = await step(home, await agent_form(home, "user"), name=" steward ")
    assert (error_of(form), fields_shown(form)) == ("name_taken", ["name"])
    assert (await submit(home, form, name="Guest"))["title"] == "Guest"


async def test_an_agent_on_another_server_is_offered_a_free_name(home):
    await home.start(HOUSE)
    other = ScriptedOllama()
    await other.start()
    form = await first_step(home, url=other.url)
    assert error_of(await step(home, form, name="Steward")) == "name_taken"
    await submit(home, await first_step(home, url=other.url))
    assert newest(home).title == "Steward 2"
    await other.stop()


async def test_two_open_dialogs_cannot_take_one_name(home):
    await home.start(HOUSE)
    summaries = [await step(home, await agent_form(home, "user")) for _ in range(2)]
    await step(home, summaries[0])
    assert error_of(await step(home, summaries[1])) == "name_taken"


async def test_scripts_and_classless_covers_are_offered_for_trust(home):
    script = {"feed": {"alias": "Feed", "sequence": [{"event": "fed"}]}}
    assert await async_setup_component(home.hass, "script", {"script": script})
    await home.start(HOUSE)
    home.expose("script.feed")
    allowed = {"allowed_domains": ["cover", "script"]}
    summary = await step(home, await agent_form(home), **allowed)
    assert labels_of(summary, "trust") == ["Screen", "Feed"]
    await step(home, summary, trust=["cover.screen"])
    assert (await home.say("close the screen")).speech == "Closed Screen."
    summary = await step(home, await agent_form(home))
    assert len(field_of(summary, "trust")["options"]) == 1


@pytest.mark.parametrize(
    ("choice", "made", "first"),
    [("create", 1, False), ("prefer", 1, True), ("none", 0, False)],
)
async def test_a_pipeline_is_made_once_if_wanted(home, form, choice, made, first):
    await step(home, await step(home, form), pipeline=choice)
    (home.entry,) = home.hass.config_entries.async_entries(DOMAIN)
    await home.reload()
    name = newest(home).title
    assert len(assist_pipeline.async_get_pipelines(home.hass)) == 1 + made
    assert (pipelines(home).get(name) == f"conversation.{slugify(name)}") == made
    assert (preferred(home) == name) is first


async def test_a_further_agent_leaves_the_first_one_preferred(home):
    home.entry = (await submit(home, await first_step(home)))["result"]
    await submit(home, await agent_form(home, "user"), name="Guest")
    assert assist_pipeline.async_get_pipeline(home.hass).conversation_engine == AGENT
    assert assist_pipeline.async_get_pipelines(home.hass)[-1].name == "Guest"


@pytest.fixture(params=["agent", "server", "disabled server"])
async def delete(home, request):
    """Set up an agent with every default, and return a way to delete it."""
    entries = home.hass.config_entries
    home.entry = (await submit(home, await first_step(home)))["result"]

    async def delete():
        if request.param == "agent":
            entries.async_remove_subentry(home.entry, home.subentry.subentry_id)
        else:
            if request.param == "disabled server":
                by = ConfigEntryDisabler.USER
                await entries.async_set_disabled_by(home.entry.entry_id, by)
                assert preferred(home) == "Steward"
            await entries.async_remove(home.entry.entry_id)
        await home.settle()

    return delete


async def test_a_deleted_agent_takes_its_voice_assistant_with_it(home, delete):
    await delete()
    assert pipelines(home) == {"Home Assistant": HOME_ASSISTANT_AGENT}
    assert preferred(home) == "Home Assistant"


async def test_a_voice_assistant_with_a_voice_of_its_own_is_handed_over(home, delete):
    hass = home.hass
    ours = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(hass, ours, language="de")
    await delete()
    assert pipelines(home)["Steward"] == HOME_ASSISTANT_AGENT
    events = await home.say_in_pipeline("wie spät ist es")
    assert "error" not in [event.type for event in events]
    issue = ir.async_get(hass).async_get_issue(DOMAIN, f"handed_over_{ours.id}")
    assert issue.translation_placeholders == {"pipeline": "Steward"}


async def test_another_of_our_agents_is_preferred_in_place_of_a_deleted_one(home):
    home.entry = (await submit(home, await first_step(home)))["result"]
    await submit(home, await agent_form(home, "user"), name="Guest")
    home.hass.config_entries.async_remove_subentry(
        home.entry, home.subentry.subentry_id
    )
    await home.settle()
    assert (preferred(home), len(pipelines(home))) == ("Guest", 2)


async def test_a_new_agent_with_a_deleted_ones_id_keeps_its_voice_assistant(home):
    entry = (await submit(home, await first_step(home)))["result"]
    await home.hass.config_entries.async_remove(entry.entry_id)
    home.entry = (await submit(home, await first_step(home)))["result"]
    await home.reload()
    assert (preferred(home), pipelines(home)["Steward"]) == ("Steward", AGENT)


async def test_with_every_default_the_agent_answers_in_assist(home):
    await home.build(HOUSE)
    await submit(home, await first_step(home))
    events = await home.say_in_pipeline("turn on the lamp")
    assert [e.data["engine"] for e in events if e.type == "intent-start"] == [AGENT]
    assert home.state("light.lamp") == "on"


async def test_a_second_dialog_for_one_server_adds_nothing(home):
    summaries = [await step(home, await first_step(home)) for _ in range(2)]
    await step(home, summaries[0])
    form = await step(home, summaries[1])
    assert (await submit(home, form, name="Guest"))["reason"] == "already_configured"


async def test_silence_after_success_is_off_until_chosen(home):
    await home.start(HOUSE)
    await submit(home, await agent_form(home))
    assert home.subentry.data["silent_success"] is False
    await submit(home, await agent_form(home), silent_success=True)
    assert home.subentry.data["silent_success"] is True


async def test_a_summary_can_be_fetched_again_without_saving(home):
    summary = await step(home, await first_step(home), access="doors")
    again = await manager_of(home, summary).async_configure(summary["flow_id"])
    assert (again["step_id"], fields_shown(again)) == ("doors", fields_shown(summary))
    assert not home.hass.config_entries.async_entries(DOMAIN)
