"""Set-up after the address: the choice of model, its download, and the summary."""

import asyncio

from homeassistant.components import assist_pipeline
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.data_entry_flow import EVENT_DATA_ENTRY_FLOW_PROGRESS_UPDATE
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.ollama_steward import download

from .flows import agent_form, error_of, field_of, first_step, manager_of, step, submit
from .household import AGENT, entity
from .scripted_ollama import LARGE, MODELS, SMALL, Reply, says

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


def counts(summary):
    found = summary["description_placeholders"]
    return [int(found[key]) for key in ("sees", "changes", "asks")]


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
    menu = await step(home, form, model=model, name="Jeeves")
    menu = await step(home, menu, next_step_id="download")
    assert menu["step_id"] == "download_failed"
    assert reason in menu["description_placeholders"]["reason"]
    await submit(home, await step(home, menu, next_step_id="agent"), model=SMALL)
    assert home.hass.states.get("conversation.jeeves")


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
        ({}, [6, 4, 2]),
        ({"allowed_domains": ["light", "lock"]}, [6, 2, 1]),
        ({"allowed_domains": []}, [6, 0, 0]),
        ({"confirmation": "always"}, [6, 4, 4]),
        ({"allowlist": {"excluded_entities": ["cover.garage"]}}, [6, 3, 1]),
        ({"safety": {"sensitive_satellites": ["assist_satellite.a"]}}, [6, 4, 2]),
    ],
)
async def test_the_summary_counts_as_the_gate_judges(home, answers, expected):
    await home.build(HOUSE)
    home.expose("switch.hidden", exposed=False)
    assert counts(await step(home, await first_step(home), **answers)) == expected


async def test_people_are_counted_but_not_exposed_before_the_end(home):
    await home.build(expose=False)
    without = counts(await step(home, await first_step(home)))
    summary = await step(home, await first_step(home), expose_people=True)
    assert counts(summary)[0] > without[0]
    assert not async_should_expose(home.hass, "conversation", "person.alex")


async def test_scripts_and_classless_covers_are_offered_for_trust(home):
    script = {"feed": {"alias": "Feed", "sequence": [{"event": "fed"}]}}
    assert await async_setup_component(home.hass, "script", {"script": script})
    await home.start(HOUSE)
    home.expose("script.feed")
    allowed = {"allowed_domains": ["cover", "script"]}
    summary = await step(home, await agent_form(home), **allowed)
    offered = [option["label"] for option in field_of(summary, "trust")["options"]]
    assert offered == ["Screen", "Feed"]
    await step(home, summary, trust=["cover.screen"])
    assert (await home.say("close the screen")).speech == "Closed Screen."
    summary = await step(home, await agent_form(home))
    assert len(field_of(summary, "trust")["options"]) == 1


@pytest.mark.parametrize(
    ("choice", "made", "preferred"),
    [("create", 1, False), ("prefer", 1, True), ("none", 0, False)],
)
async def test_a_pipeline_is_made_once_if_wanted(home, form, choice, made, preferred):
    hass = home.hass
    await step(home, await step(home, form, name="Jeeves"), pipeline=choice)
    (entry,) = hass.config_entries.async_entries("ollama_steward")
    await hass.config_entries.async_reload(entry.entry_id)
    await home.settle()
    ours = [
        pipeline.name
        for pipeline in assist_pipeline.async_get_pipelines(hass)
        if pipeline.conversation_engine == "conversation.jeeves"
    ]
    assert ours == ["Jeeves"] * made
    assert (assist_pipeline.async_get_pipeline(hass).name == "Jeeves") is preferred


async def test_a_further_agent_leaves_the_first_one_preferred(home):
    home.entry = (await submit(home, await first_step(home)))["result"]
    await submit(home, await agent_form(home, "user"), name="Guest")
    assert assist_pipeline.async_get_pipeline(home.hass).conversation_engine == AGENT
    assert assist_pipeline.async_get_pipelines(home.hass)[-1].name == "Guest"


async def test_an_agent_becomes_preferred_in_place_of_a_removed_one(home):
    entry = (await submit(home, await first_step(home)))["result"]
    await home.hass.config_entries.async_remove(entry.entry_id)
    await submit(home, await first_step(home), name="Jeeves")
    assert assist_pipeline.async_get_pipeline(home.hass).name == "Jeeves"


async def test_with_every_default_the_agent_answers_in_assist(home):
    await home.build(HOUSE)
    await submit(home, await first_step(home))
    events = await home.say_in_pipeline("turn on the lamp")
    assert [e.data["engine"] for e in events if e.type == "intent-start"] == [AGENT]
    assert home.state("light.lamp") == "on"


async def test_a_second_dialog_for_one_server_adds_nothing(home):
    summaries = [await step(home, await first_step(home)) for _ in range(2)]
    await step(home, summaries[0])
    assert (await step(home, summaries[1]))["reason"] == "already_configured"


async def test_silence_after_success_is_off_until_chosen(home):
    await home.start(HOUSE)
    await submit(home, await agent_form(home))
    assert home.subentry.data["silent_success"] is False
    await submit(home, await agent_form(home), silent_success=True)
    assert home.subentry.data["silent_success"] is True
