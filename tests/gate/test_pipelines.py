"""Rule 9: no pipeline goes around the gate."""

from homeassistant.components import assist_pipeline, persistent_notification
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component

from custom_components.ollama_steward.const import DOMAIN
from tests.household import AGENT


async def save(home, engine=AGENT, name="Home Assistant"):
    pipeline = assist_pipeline.async_get_pipeline(home.hass)
    await assist_pipeline.async_update_pipeline(
        home.hass,
        pipeline,
        name=name,
        conversation_engine=engine,
        prefer_local_intents=True,
    )


def notices(home):
    found = persistent_notification._async_get_or_create_notifications(home.hass)  # noqa: SLF001
    return [notice["message"] for notice in found.values()]


def repairs(home):
    return [
        issue for domain, issue in ir.async_get(home.hass).issues if domain == DOMAIN
    ]


async def assert_it_asks(home, pipeline=None):
    events = await home.say_in_pipeline("unlock the front door", pipeline=pipeline)
    (end,) = (
        event.data["intent_output"] for event in events if event.type == "intent-end"
    )
    assert end["response"]["speech"]["plain"]["speech"] == "Shall I unlock Front Door?"
    assert end["continue_conversation"]
    assert home.calls == []


async def test_a_pipeline_saved_before_the_agent_started(home):
    assert await async_setup_component(home.hass, "assist_pipeline", {})
    await save(home)
    await home.start()
    await assert_it_asks(home)
    await home.say_in_pipeline("yes")
    assert home.calls == [("lock.unlock", "lock.front_door")]


async def test_a_pipeline_edited_later_and_the_owner_is_told_once(home):
    await home.start()
    await save(home, name="[Hall](x)")
    await save(home, name="[Hall](x)")
    await assert_it_asks(home)
    (notice,) = notices(home)
    assert r"\[Hall\]\(x\)" in notice


async def test_a_pipeline_made_later_in_the_ui(home, hass_ws_client):
    await home.start()
    settings = assist_pipeline.async_get_pipeline(home.hass).to_json()
    del settings["id"]
    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id(
        {
            **settings,
            "type": "assist_pipeline/pipeline/create",
            "conversation_engine": AGENT,
            "prefer_local_intents": True,
        }
    )
    created = await client.receive_json()
    await assert_it_asks(home, created["result"]["id"])


async def test_other_agents_pipelines_are_left_alone(home):
    await home.start()
    await save(home, engine="conversation.home_assistant")
    assert assist_pipeline.async_get_pipeline(home.hass).prefer_local_intents
    assert notices(home) == []


async def test_an_owner_who_opts_out_has_a_repair_until_it_is_closed(home):
    await home.start(allow_local_intents=True)
    assert repairs(home) == []
    await save(home)
    assert assist_pipeline.async_get_pipeline(home.hass).prefer_local_intents
    assert len(repairs(home)) == 1
    await home.configure(allow_local_intents=False)
    assert repairs(home) == []
    await assert_it_asks(home)
