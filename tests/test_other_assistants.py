"""Rule 9: a Repair while another assistant can open what a PIN or a phone guards."""

from datetime import timedelta

from homeassistant.components import assist_pipeline, conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
)

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.other_assistants import SETTLE_SECONDS

from .household import AGENT, entity
from .scripted_ollama import LARGE

HOUSE = {
    "entities": [
        entity("light.lamp", "Lamp", "off"),
        entity("cover.blind", "Blind", "open", device_class="blind"),
        entity("cover.garage", "Garage", "closed", device_class="garage"),
        entity("lock.door", "Door", "locked"),
    ]
}


async def repair(home):
    """Return the assistants and the entities that the Repair names."""
    await home.settle()
    later = dt_util.utcnow() + timedelta(seconds=SETTLE_SECONDS + 1)
    async_fire_time_changed(home.hass, later)
    await home.settle()
    issue = ir.async_get(home.hass).async_get_issue(
        DOMAIN, f"other_assistants_{home.subentry.subentry_id}"
    )
    named = issue and issue.translation_placeholders
    return named and (named["assistants"], set(named["entities"].split(", ")))


async def edit(home, **changes):
    pipeline = assist_pipeline.async_get_pipeline(home.hass)
    await assist_pipeline.async_update_pipeline(home.hass, pipeline, **changes)


BOTH = ("Home Assistant", {"Door", "Garage"})


@pytest.mark.parametrize("consent", ["pin", "phone"])
async def test_it_follows_the_settings(home, consent):
    await home.start(HOUSE)
    assert await repair(home) is None
    await home.configure(strong_consent=consent)
    assert await repair(home) == BOTH
    await home.configure(
        trusted_entities=["cover.garage"], always_ask_entities=["light.lamp"]
    )
    assert await repair(home) == ("Home Assistant", {"Door", "Lamp"})
    await home.configure(strong_consent="none")
    assert await repair(home) is None


async def test_an_alarm_counts_though_it_is_disarmed_and_off_the_allowlist(home):
    alarm = entity("alarm_control_panel.house", "Alarm", "disarmed")
    await home.start({"entities": [alarm]}, strong_consent="pin")
    assert await repair(home) == ("Home Assistant", {"Alarm"})


async def test_it_follows_exposure_and_what_an_entity_is_shown_as(home):
    await home.start(HOUSE, strong_consent="pin")
    assert await repair(home) == BOTH
    home.expose("lock.door", "cover.garage", exposed=False)
    assert await repair(home) is None
    er.async_get(home.hass).async_update_entity("cover.blind", device_class="gate")
    assert await repair(home) == ("Home Assistant", {"Blind"})


async def test_it_follows_the_pipelines(home):
    await home.start(HOUSE, strong_consent="pin", allow_local_intents=True)
    assert await repair(home) == BOTH
    await edit(home, conversation_engine=AGENT)
    assert await repair(home) is None
    await edit(home, prefer_local_intents=True, name="[Hall](x)")
    assert await repair(home) == (r"\[Hall\]\(x\)", BOTH[1])
    await edit(
        home, prefer_local_intents=False, conversation_engine="conversation.gone"
    )
    assert await repair(home) is None


async def test_it_goes_with_the_agent(home):
    await home.start(HOUSE, strong_consent="pin")
    assert await repair(home) == BOTH
    home.expose("lock.door", exposed=False)
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert await repair(home) is None


@pytest.mark.parametrize(
    ("ours", "theirs", "opened"),
    [
        ("pin", {}, {"Door"}),
        ("pin", {"allowed_domains": ["light"]}, None),
        ("pin", {"strong_consent": "pin"}, None),
        ("pin", {"strong_consent": "phone"}, None),
        ("phone", {"strong_consent": "pin"}, {"Door"}),
        ("pin", {"strong_consent": "pin", "trusted_entities": ["lock.door"]}, {"Door"}),
    ],
)
async def test_a_further_agent_counts_if_it_guards_less(home, ours, theirs, opened):
    await home.start(HOUSE, strong_consent=ours)
    data = {"model": LARGE, "allowed_domains": ["lock"], **theirs}
    guest = ConfigSubentry(
        data=data, subentry_type="conversation", title="Guest", unique_id=None
    )
    home.hass.config_entries.async_add_subentry(home.entry, guest)
    await edit(home, conversation_engine="conversation.guest")
    assert await repair(home) == (opened and ("Home Assistant", opened))


async def test_another_model_counts_while_it_has_the_assist_api(home):
    await home.start(HOUSE, strong_consent="pin")
    entries = home.hass.config_entries
    agent = {"subentry_type": "conversation", "title": "Other", "unique_id": None}
    other = MockConfigEntry(
        domain="ollama",
        version=3,
        minor_version=3,
        data={"url": home.ollama.url},
        subentries_data=[agent | {"data": {"model": LARGE}}],
    )
    other.add_to_hass(home.hass)
    assert await entries.async_setup(other.entry_id)
    await edit(home, conversation_engine="conversation.other")
    assert await repair(home) is None
    (subentry,) = other.subentries.values()
    gated = f"{DOMAIN}_{home.subentry.subentry_id}".lower()
    for apis, expected in (([gated, "assist"], BOTH), ([gated], None)):
        data = {"model": LARGE, "llm_hass_api": apis}
        entries.async_update_subentry(other, subentry, data=data)
        assert await repair(home) == expected


async def test_an_agent_that_is_no_entity_counts(home):
    class Agent(conversation.AbstractConversationAgent):
        supported_languages = "*"

        async def async_process(self, _user_input):
            raise NotImplementedError

    await home.start(HOUSE, strong_consent="pin")
    other = MockConfigEntry(domain="other")
    other.add_to_hass(home.hass)
    conversation.async_set_agent(home.hass, other, Agent())
    await edit(home, conversation_engine=other.entry_id)
    assert await repair(home) == BOTH
