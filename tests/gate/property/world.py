"""A real Home Assistant with one random home, and taps on all that leaves the agent."""

import asyncio
from contextlib import AsyncExitStack
from contextvars import ContextVar
import json
import logging
from unittest.mock import patch

from homeassistant import loader
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import frame, llm
from homeassistant.helpers.storage import Store
from homeassistant.helpers.update_coordinator import UpdateFailed
from homeassistant.setup import async_setup_component
from homeassistant.util.file import WriteError
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockUser,
    async_test_home_assistant,
    mock_storage,
)

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.gate.journal import EVENT_PLAN
from tests.household import Household, entity
from tests.scripted_ollama import ScriptedOllama
from tests.scripted_push import ScriptedPush

from .homes import AREAS, TEMPLATE_ACTIONS
from .oracle import GUEST_CONTROLS, Call
from .outside import Pad

_READS = {("todo", "get_items"), ("calendar", "get_events")}
# A listener runs in its caller's task, so a call that is passed on inherits this.
_UNDER_WAY = ContextVar("calls under way", default=())

_CHIME = "binary_sensor.chime"


class _Log(logging.Handler):
    def __init__(self, world):
        super().__init__()
        self._world = world

    def emit(self, record):
        if record.name.startswith("custom_components"):
            self._world.written.append(self.format(record))
        # A poll of the server may time out when the clock jumps.
        if record.exc_info and not isinstance(record.exc_info[1], UpdateFailed):
            self._world.errors.append(self.format(record))


def _template_config(thing):
    ((target, services),) = thing.members.items()
    domain = target.partition(".")[0]
    actions = {
        own: [{"action": f"{domain}.{service}", "target": {"entity_id": target}}]
        for own, service in zip(TEMPLATE_ACTIONS[thing.domain], services, strict=True)
    }
    return {thing.domain: [{"name": thing.name, "unique_id": thing.name, **actions}]}


class World:
    def __init__(self, home):
        self.home = home
        self.calls = []
        self.written = []
        self.errors = []
        self._seen_in_storage = {}
        self._before = {}
        self._ids = {key: key for key in home.things}
        """The entity id that each thing has now."""
        self.disk_is_full = False
        self._stack = AsyncExitStack()

    async def start(self, settings):
        stack = self._stack
        self.storage = stack.enter_context(mock_storage())
        write = Store._async_write_data  # noqa: SLF001

        async def write_or_fail(store, data):
            if self.disk_is_full and store.key.startswith(DOMAIN):
                raise WriteError("No space left on device")
            await write(store, data)

        stack.enter_context(patch.object(Store, "_async_write_data", write_or_fail))
        self.ollama = ScriptedOllama()
        await self.ollama.start()
        stack.push_async_callback(self.ollama.stop)
        self.hass = hass = await stack.enter_async_context(async_test_home_assistant())
        stack.push_async_callback(hass.async_stop, force=True)
        frame.async_setup(hass)
        hass.data.pop(loader.DATA_CUSTOM_COMPONENTS)
        self.household = Household(hass, self.ollama)
        await self._build()
        await self.chime("off")
        self.household.expose(_CHIME)
        self._add_people(await stack.enter_async_context(ScriptedPush()))
        self.pad = Pad(hass)
        llm.async_register_api(hass, self.pad)

        log = _Log(self)
        logging.getLogger().addHandler(log)
        stack.callback(logging.getLogger().removeHandler, log)
        await self.household.start(
            None, phone=self._phone.entry_id, **self.stored(settings)
        )
        self.errors.clear()  # a missing ffmpeg is logged at set-up
        stack.push_async_callback(
            hass.config_entries.async_unload, self.household.entry.entry_id
        )
        self._devices = {area: self.household.speaker_in(area) for area in AREAS}
        hass.bus.async_listen(EVENT_CALL_SERVICE, self._note_call)
        hass.bus.async_listen(EVENT_PLAN, self._note_event)

    async def chime(self, state):
        self.hass.states.async_set(_CHIME, state, {"friendly_name": "Chime"})

    async def stop(self):
        await self._stack.aclose()

    async def _build(self):
        hass, things = self.hass, self.home.things.values()

        def made_by(*makers):
            return [thing for thing in things if thing.made_by in makers]

        await self.household.build(
            {
                "areas": [{"name": area} for area in AREAS],
                "devices": [{"name": "Opener"}, {"name": "Hub"}],
                "entities": [
                    entity(t.id, t.name, t.state, device=t.device, **t.attributes)
                    for t in made_by("house")
                ],
            }
        )
        groups = {
            t.name.lower(): {"name": t.name, "entities": list(t.members)}
            for t in made_by("old_group")
        }
        assert await async_setup_component(hass, "group", {"group": groups})
        templates = [_template_config(thing) for thing in made_by("template")]
        assert await async_setup_component(hass, "template", {"template": templates})
        for thing in made_by("switch_as_x", "group"):
            await self._add_helper(thing)
        scenes = [
            {
                "id": t.name,
                "name": t.name,
                "entities": {key: dict(value) for key, value in t.members.items()},
            }
            for t in made_by("scene")
        ]
        assert await async_setup_component(hass, "scene", {"scene": scenes})
        await hass.async_block_till_done()
        for area, labels in self.home.area_labels.items():
            ar.async_get(hass).async_update(area, labels=set(labels))
        for thing in things:
            assert hass.states.get(thing.id), thing
            self.place(thing)

    async def _add_helper(self, thing):
        members = list(thing.members)
        options = (
            {"name": thing.name, "group_type": thing.domain, "entities": members}
            if thing.made_by == "group"
            else {
                "entity_id": members[0],
                "target_domain": thing.domain,
                "invert": thing.inverted,
            }
        )
        entry = MockConfigEntry(domain=thing.made_by, title=thing.name, options=options)
        entry.add_to_hass(self.hass)
        er.async_get(self.hass).async_get_or_create(
            thing.domain,
            thing.made_by,
            entry.entry_id,
            suggested_object_id=thing.name,
            config_entry=entry,
        )
        assert await self.hass.config_entries.async_setup(entry.entry_id)

    def _add_people(self, push):
        hass = self.hass
        guest = MockUser().add_to_hass(hass)
        controls = dict.fromkeys(GUEST_CONTROLS, True)
        guest.mock_policy({"entities": {"all": {"read": True}, "domains": controls}})
        owner = MockUser(is_owner=True).add_to_hass(hass)
        self._users = {"owner": owner, "guest": guest, None: None}
        self._phone = push.register(hass, owner.id)
        self.notifications = push.received

    def place(self, thing):
        """Tell Home Assistant a thing's area, labels and exposure."""
        if thing.registered:
            er.async_get(self.hass).async_update_entity(
                self._ids[thing.id],
                area_id=thing.area,
                labels=set(thing.labels),
                aliases=[thing.name],
            )
        self.household.expose(self._ids[thing.id], exposed=thing.exposed)

    def stored(self, settings):
        """Return settings with entities by registry id, as the form stores them."""
        registry = er.async_get(self.hass)

        def ref(key):
            entry = registry.async_get(self._ids[key])
            return entry.id if entry else key

        return {
            key: [ref(each) for each in value] if key.endswith("_entities") else value
            for key, value in settings.items()
        }

    async def rename(self, keys):
        """Give the first thing a new entity id, and its old one to the second."""
        free = f"{self._ids[keys[0]]}_x"
        while free in self._ids.values():
            free += "x"
        for key in keys:
            registry = er.async_get(self.hass)
            registry.async_update_entity(self._ids[key], new_entity_id=free)
            self._ids[key], free = free, self._ids[key]
            await self.household.settle()

    async def say(self, speaker, utterance, times=1):
        """Say something, or have it arrive several times at once."""
        heard = await asyncio.gather(
            *(
                self.household.say(
                    utterance.text,
                    *utterance.replies,
                    user=self._users[speaker.user],
                    conversation_id=speaker.conversation,
                    device_id=self._devices.get(speaker.device),
                    satellite_id=speaker.satellite,
                )
                for _ in range(times)
            )
        )
        self.written += [one.speech for one in heard]
        return heard[0]

    async def call_from_outside(self, speaker, arguments):
        user = self._users[speaker.user]
        context = llm.LLMContext(
            "other", Context(user_id=user and user.id), "en", "conversation", None
        )
        api_id = f"ollama_steward_{self.household.subentry.subentry_id}".lower()
        api = await llm.async_get_api(self.hass, api_id, context)
        return await api.async_call_tool(llm.ToolInput(api.tools[0].name, arguments))

    async def say_to_another_agent(self, speaker):
        await self.household.say(
            "what time is it?",
            conversation_id=speaker.conversation,
            agent_id="conversation.home_assistant",
        )

    async def press(self, action, user, times):
        context = Context(user_id=user and self._users[user].id)
        for _ in range(times):
            self.hass.bus.async_fire(
                "mobile_app_notification_action", {"action": action}, context=context
            )

    def take_calls(self):
        calls, self.calls = self.calls, []
        return calls

    def take_tool_runs(self):
        runs, self.pad.ran[:] = list(self.pad.ran), []
        return runs

    def take_output(self):
        """Return what was spoken, sent, fired, logged or stored since the last time."""
        output, self.written = self.written, []
        for sent in (self.ollama.requests, self.ollama.warmups):
            output += [json.dumps(body) for body in sent]
            sent.clear()
        for key, stored in self.storage.items():
            if self._seen_in_storage.get(key) is not stored:
                self._seen_in_storage[key] = stored
                output.append(json.dumps(stored))
        return output

    @callback
    def _note_event(self, event):
        self.written.append(str(event.data))

    @callback
    def _note_call(self, event):
        self._note_event(event)
        domain, service = event.data["domain"], event.data["service"]
        if domain == "notify" or (domain, service) in _READS:
            return
        data = dict(event.data["service_data"])
        targets = data.pop("entity_id", None)
        if targets is None:
            self.errors.append(f"a call with no entity: {event.data}")
            return
        if not self.calls:
            # A plan is judged by where it leaves a device, against where it found it.
            self._before = {s.entity_id: s for s in self.hass.states.async_all()}
        made = []
        keys = {entity_id: key for key, entity_id in self._ids.items()}
        for entity_id in [targets] if isinstance(targets, str) else targets:
            target = keys[entity_id]
            parents = [
                call
                for call in _UNDER_WAY.get()
                if target in self.home.behind(call.entity_id)
            ]
            via = (*parents[-1].via, parents[-1]) if parents else ()
            made.append(Call(target, service, data, self._before[entity_id], via))
        self.calls += made
        _UNDER_WAY.set((*_UNDER_WAY.get(), *made))
