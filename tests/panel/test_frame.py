"""Who may use the panel at all, its place in the sidebar, and its banner."""

from homeassistant.components import frontend
from homeassistant.setup import async_setup_component
import pytest

from custom_components.ollama_steward.panel.registration import COMMANDS, URL_PATH

from ..household import AGENT
from ..scripted_ollama import MODELS, Reply, says

ROW = {"row_id": "any"}
FOR_ADMINISTRATORS = {
    "waiting/automation": ROW,
    "waiting/hand_over": ROW,
    "access/set": {"entity_id": "valve.sprinkler", "choice": "allowed"},
}
REQUESTS = FOR_ADMINISTRATORS | {
    "agents": {},
    "subscribe": {},
    "activity": {},
    "activity/undo": ROW,
    "waiting": {},
    "waiting/change": {**ROW, "change": "delete"},
    "access": {},
    "memory": {},
    "memory/delete": ROW,
    "try": {"text": "turn on the porch light"},
}


def test_no_command_is_left_out_of_these_tests():
    names = {command._ws_command for command in COMMANDS}  # noqa: SLF001
    assert names == {f"ollama_steward/{name}" for name in REQUESTS}


async def test_each_command_refuses_a_user_who_may_not_read_the_agent(admin, visit):
    stranger = await visit("Sid", entities={"domains": {"light": True}})
    errors = {
        name: await stranger.error(name, **data) for name, data in REQUESTS.items()
    }
    assert errors == dict.fromkeys(REQUESTS, "unauthorized")


@pytest.mark.parametrize("name", FOR_ADMINISTRATORS)
async def test_some_refuse_all_but_administrators(home, ann, name):
    before = home.subentry.data
    assert await ann.error(name, **REQUESTS[name]) == "unauthorized"
    assert home.subentry.data == before


async def test_only_a_running_agent_of_ours_answers(home, admin):
    for other in (
        "conversation.home_assistant",
        "light.porch",
        "switch.steward_read_only",
    ):
        assert await admin.error("activity", agent_id=other) == "no_agent"
    assert await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert await admin.error("activity") == "no_agent"
    assert (await admin.send("agents"))["agents"][0]["fault"] is None


async def test_the_panel_outlives_a_reload_and_goes_with_the_server(
    home, hass_client_no_auth
):
    hass = home.hass
    assert await async_setup_component(hass, "frontend", {})
    await home.start()
    panel = hass.data[frontend.DATA_PANELS][URL_PATH]
    assert not panel.require_admin
    client = await hass_client_no_auth()
    script = await client.get(panel.config["_panel_custom"]["module_url"])
    assert "ollama-steward-panel" in await script.text()
    await home.reload()
    assert hass.data[frontend.DATA_PANELS][URL_PATH] is panel
    await hass.config_entries.async_remove(home.entry.entry_id)
    assert not frontend.async_panel_exists(hass, URL_PATH)


async def test_a_subscriber_hears_of_changes_and_no_words(home, ann, bob):
    await bob.send("subscribe")
    await home.say("is the front door locked?", user=ann.user)
    assert (await bob.client.receive_json())["event"] == {}
    await home.configure(wide_limit=3)
    assert (await bob.client.receive_json())["event"] == {}


async def test_the_banner_follows_the_server_and_the_model(home, ann):
    async def fault(**more):
        (agent,) = (await ann.send("agents", **more))["agents"]
        assert (agent["agent_id"], agent["name"]) == (AGENT, "Steward")
        return agent["fault"]

    assert await fault() is None
    await home.say("why is the sky blue?", Reply(status=429, error="wait"))
    assert (await fault())["key"] == "busy"
    await home.say("why is the sky blue?", says("Air."))
    assert await fault() is None

    coordinator = home.entry.runtime_data.coordinator
    home.ollama.models = {}
    await coordinator.async_refresh()
    assert "large:8b isn't installed" in (await fault())["text"]
    assert "installiert" in (await fault(language="de"))["text"]
    home.ollama.models = dict(MODELS)
    await coordinator.async_refresh()
    await home.settle()
    assert await fault() is None
    await home.ollama.stop()
    await coordinator.async_refresh()
    assert (await fault())["key"] == "unreachable"
