"""A real Home Assistant with a simulated house, and an agent to talk to."""

from dataclasses import dataclass
from datetime import timedelta
import json
import time

from homeassistant.components import (
    assist_pipeline,
    conversation,
    persistent_notification,
)
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import EVENT_CALL_SERVICE, EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import Context, CoreState, callback
from homeassistant.helpers import chat_session
from homeassistant.helpers import device_registry as dr
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
)

from custom_components.ollama_steward.agent.notebook import NOTEBOOK
from custom_components.ollama_steward.agent.phrasebook import PHRASEBOOK
from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.gate.gate import RECORDS, Records
from custom_components.ollama_steward.gate.policy import SUGGESTED_DOMAINS
from devtools.house import async_build_house, load_fixtures
from devtools.stack import DEMO_HOUSE

from .scripted_ollama import LARGE, Reply

AGENT = "conversation.steward"
DEMO = load_fixtures(DEMO_HOUSE)
ALLOWED = [*SUGGESTED_DOMAINS, "lock"]


def entity(entity_id, name, state=None, area=None, device=None, **attributes):
    fields = {
        "id": entity_id,
        "name": name,
        "state": state,
        "area": area,
        "device": device,
    }
    return {k: v for k, v in fields.items() if v is not None} | {
        "attributes": attributes
    }


def demo_with(*entities, devices=()):
    return {
        **DEMO,
        "entities": [*DEMO["entities"], *entities],
        "devices": [*DEMO["devices"], *devices],
    }


def _first(schema):
    if "properties" in schema:
        return {key: _first(value) for key, value in schema["properties"].items()}
    return schema.get("const", schema.get("enum", ["words"])[0])


@dataclass
class Heard:
    speech: str
    listens: bool
    error: str | None
    model_calls: int


class Household:
    def __init__(self, hass, ollama):
        self.hass = hass
        self.ollama = ollama
        self.calls = []
        """Each changing call on the service bus, as (service, entity id)."""

    async def build(self, fixtures=DEMO, overrides=None, **options):
        self.house = await async_build_house(self.hass, fixtures, overrides, **options)
        return self

    async def start(self, fixtures=DEMO, overrides=None, **settings):
        if fixtures:
            await self.build(fixtures, overrides)
        data = {"model": LARGE, "allowed_domains": ALLOWED, **settings}
        subentry = {
            "subentry_type": "conversation",
            "title": "Steward",
            "unique_id": None,
        }
        entry = MockConfigEntry(
            domain=DOMAIN,
            data={"url": self.ollama.url},
            subentries_data=[{**subentry, "data": data}],
        )
        return await self.load(entry)

    async def load(self, entry):
        self.entry = entry
        entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()
        self.hass.bus.async_listen(EVENT_CALL_SERVICE, self._note_call)
        return self

    @callback
    def _note_call(self, event):
        reads = event.data["service"].startswith(("get_", "search_"))
        if event.data["domain"] not in {DOMAIN, "notify"} and not reads:
            service = f"{event.data['domain']}.{event.data['service']}"
            self.calls.append((service, event.data["service_data"].get("entity_id")))

    @property
    def subentry(self):
        return next(iter(self.entry.subentries.values()))

    async def settle(self):
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def wait(self, freezer, seconds):
        """Move the clock on, and let what is due run."""
        freezer.tick(timedelta(seconds=seconds))
        async_fire_time_changed(self.hass)
        await self.settle()

    async def live(self, freezer, seconds):
        """Move the clock on, and stop at each moment at which something is due."""
        end = time.time() + seconds
        while (now := time.time()) < end:
            jobs = self.hass.data[RECORDS].schedules.jobs
            stop = min([end, *(job.due for job in jobs if job.due > now)])
            await self.wait(freezer, stop - now + 0.001)

    async def configure(self, **settings):
        self.hass.config_entries.async_update_subentry(
            self.entry, self.subentry, data={**self.subentry.data, **settings}
        )
        await self.settle()

    async def reload(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.settle()

    async def restart(self, meanwhile=lambda: None):
        """Stop the agent, and start it with only what is on disk."""
        hass = self.hass
        assert await hass.config_entries.async_unload(self.entry.entry_id)
        hass.set_state(CoreState.final_write)
        hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
        await self.settle()
        hass.set_state(CoreState.running)
        meanwhile()
        hass.data.pop(NOTEBOOK, None)
        hass.data.pop(PHRASEBOOK, None)
        hass.data[RECORDS] = await Records.async_load(hass)
        assert await hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    @property
    def notices(self):
        found = persistent_notification._async_get_or_create_notifications(self.hass)  # noqa: SLF001
        return [notice["message"] for notice in found.values()]

    async def say(self, text, *replies, user=None, conversation_id="talk", **more):
        """Say a sentence. The model, if it is asked, gives `replies`."""
        self.ollama.script.clear()
        self.ollama.will(*replies)
        more.setdefault("agent_id", AGENT)
        context = Context(user_id=user.id if user else None)
        result = await conversation.async_converse(
            self.hass, text, conversation_id, context, **more
        )
        plain = result.response.speech["plain"]
        return Heard(
            plain["speech"],
            result.continue_conversation,
            result.response.error_code,
            (plain["extra_data"] or {}).get("model_calls"),
        )

    async def say_to_first_choice(self, text, **more):
        """Say a sentence to a small model that takes the first call it is offered."""
        self.ollama.answer = self._first_choice
        try:
            return await self.say(text, **more)
        finally:
            self.ollama.answer = None

    def _first_choice(self, request):
        self.ollama.requests.append(request)
        form = request["format"]["anyOf"][0]
        slots = form.get("prefixItems") or [form["items"]]
        written = [_first(slot.get("anyOf", [slot])[0]) for slot in slots]
        return Reply(raw=[json.dumps(written)])

    async def say_in_pipeline(
        self, text, *replies, pipeline=None, conversation_id="talk"
    ):
        """Say a sentence to a real Assist pipeline, and return its events."""
        self.ollama.will(*replies)
        events = []
        stage = assist_pipeline.PipelineStage.INTENT
        run = assist_pipeline.PipelineRun(
            self.hass,
            context=Context(),
            pipeline=assist_pipeline.async_get_pipeline(self.hass, pipeline),
            start_stage=stage,
            end_stage=stage,
            event_callback=events.append,
        )
        with chat_session.async_get_chat_session(self.hass, conversation_id) as session:
            pipeline_input = assist_pipeline.PipelineInput(
                run=run, session=session, intent_input=text
            )
            await pipeline_input.validate()
            await pipeline_input.execute()
        return events

    async def action(self, name, user=None, **data):
        return await self.hass.services.async_call(
            DOMAIN,
            name,
            data,
            blocking=True,
            return_response=True,
            context=Context(user_id=user.id if user else None),
        )

    async def journal(self):
        return (await self.action("get_journal", limit=1000))["entries"]

    def state(self, entity_id, attribute=None):
        state = self.hass.states.get(entity_id)
        return state.attributes.get(attribute) if attribute else state.state

    def expose(self, *entity_ids, exposed=True):
        for entity_id in entity_ids:
            async_expose_entity(self.hass, "conversation", entity_id, exposed)

    def speaker_in(self, area):
        """Return the id of a device that listens in an area."""
        registry = dr.async_get(self.hass)
        device = registry.async_get_or_create(
            config_entry_id=self.entry.entry_id, identifiers={("speaker", area)}
        )
        registry.async_update_device(device.id, area_id=self.house.area_ids[area])
        return device.id
