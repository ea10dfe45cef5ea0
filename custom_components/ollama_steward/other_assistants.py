"""The Repair for assistants that need no PIN or phone. This is gate rule 9."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.components import assist_pipeline, conversation
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
)
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigSubentry
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_ENTITY_ID,
    ATTR_SUPPORTED_FEATURES,
    CONF_LLM_HASS_API,
    EVENT_STATE_CHANGED,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    CoreState,
    EventStateChangedData,
    HassJob,
    HomeAssistant,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started

from .agent.steward import ServerData
from .const import DOMAIN
from .gate.pipelines import async_listen_to_pipelines
from .gate.policy import Policy, StrongConsent, Subject
from .gate.reach import Move
from .gate.risk import Risk, Risks
from .home.entity import ExposedEntity
from .home.index import ASSISTANT
from .home.kinds import verbs_of
from .home.pacing import paced
from .speech.language import async_get_language
from .speech.text import as_markdown_text

# Changes come in bursts, and a check looks at every exposed entity.
SETTLE_SECONDS = 5
_MOST_NAMES = 10


class OtherAssistants:
    """Keeps a Repair up while another assistant can open what one agent guards."""

    def __init__(
        self, hass: HomeAssistant, agent: ConfigSubentry, shared: ServerData
    ) -> None:
        self._hass = hass
        self._agent = agent
        self._shared = shared
        self._policy = Policy.from_data(agent.data)
        self._issue_id = f"other_assistants_{agent.subentry_id}"
        self._stop_listening: list[CALLBACK_TYPE] = []
        self._cancel_timer: CALLBACK_TYPE | None = None
        self._checking: asyncio.Task[None] | None = None

    async def async_start(self) -> None:
        """Check once Home Assistant has started, and after each change."""
        if self._policy.strong_consent == StrongConsent.NONE:
            return
        hass, changed = self._hass, self._check_soon

        async def pipelines_changed(_changes: object) -> None:
            changed()

        self._stop_listening = [
            await async_listen_to_pipelines(hass, pipelines_changed),
            async_listen_entity_updates(hass, ASSISTANT, changed),
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, changed),
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, changed),
            hass.bus.async_listen(EVENT_STATE_CHANGED, changed, _changes_reach),
            async_at_started(hass, changed),
        ]

    @callback
    def async_stop(self) -> None:
        """Stop watching, and take the Repair down."""
        for stop in self._stop_listening:
            stop()
        if self._cancel_timer:
            self._cancel_timer()
        if self._checking:
            self._checking.cancel()
        ir.async_delete_issue(self._hass, DOMAIN, self._issue_id)

    @callback
    def _check_soon(self, *_change: object) -> None:
        # A Debouncer would drop a change that comes during a long check.
        if self._cancel_timer is None and self._hass.state is CoreState.running:
            self._cancel_timer = async_call_later(
                self._hass,
                SETTLE_SECONDS,
                HassJob(self._check_now, cancel_on_shutdown=True),
            )

    @callback
    def _check_now(self, _now: object) -> None:
        self._cancel_timer = None
        if self._checking and not self._checking.done():
            self._check_soon()
        else:
            self._checking = self._hass.async_create_background_task(
                self._async_check(), "check other assistants"
            )

    async def _async_check(self) -> None:
        hass, shared = self._hass, self._shared
        language = await async_get_language(hass, hass.config.language)
        others = [
            (pipeline.name, opens)
            for pipeline in assist_pipeline.async_get_pipelines(hass)
            if (opens := self._way_around(pipeline))
        ]
        assistants: set[str] = set()
        entities = []
        if others:
            catalogue = await shared.index.async_catalogue(language)
            risks = Risks(hass, self._policy)
            async for entity in paced(catalogue.entities.values()):
                if _opens_the_home(hass, risks, entity) and (
                    names := {name for name, opens in others if opens(entity)}
                ):
                    assistants |= names
                    entities.append(entity.name)
        if not assistants:
            ir.async_delete_issue(hass, DOMAIN, self._issue_id)
            return
        ir.async_create_issue(
            hass,
            DOMAIN,
            self._issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key="other_assistants",
            translation_placeholders={
                "agent": as_markdown_text(self._agent.title),
                "assistants": _listed(sorted(assistants)),
                "entities": _listed(entities),
            },
        )

    def _way_around(
        self, pipeline: assist_pipeline.Pipeline
    ) -> Callable[[ExposedEntity], bool] | None:
        """Return a test of what a pipeline opens with less consent, if it may."""
        hass, engine = self._hass, pipeline.conversation_engine
        entry = er.async_get(hass).async_get(engine)
        settings = _settings(hass, entry)
        if pipeline.prefer_local_intents:
            return lambda _device: True
        if entry is None or entry.platform != DOMAIN:
            return (lambda _device: True) if _controls(hass, engine, settings) else None
        if entry.disabled or settings == self._agent.data:
            return None
        other = Policy.from_data(settings)
        risks = Risks(hass, other)
        as_strong = {self._policy.strong_consent, StrongConsent.PHONE}
        return lambda entity: (
            other.allows(Subject.of(hass, entity.entity_id))
            and not (
                other.strong_consent in as_strong
                and _opens_the_home(hass, risks, entity)
            )
        )


def _opens_the_home(hass: HomeAssistant, risks: Risks, entity: ExposedEntity) -> bool:
    """Ask the gate whether any verb needs the stronger consent, allowed or not."""
    if (state := hass.states.get(entity.entity_id)) is None:
        return False
    return any(
        risks.of(risks.reach.moves(Move.of(entity.entity_id, verb.service)))
        >= Risk.MARKED
        for verb in verbs_of(state).values()
        if not verb.steps
    )


def _settings(hass: HomeAssistant, agent: er.RegistryEntry | None) -> Mapping[str, Any]:
    """Return a conversation entity's settings: its subentry's, or its entry's."""
    entry = agent and hass.config_entries.async_get_entry(agent.config_entry_id or "")
    if not (agent and entry):
        return {}
    subentry = entry.subentries.get(agent.config_subentry_id or "")
    return subentry.data if subentry else entry.options


def _controls(hass: HomeAssistant, engine: str, settings: Mapping[str, Any]) -> bool:
    """Tell whether another integration's agent changes the home outside the gate."""
    if (state := hass.states.get(engine)) is None:
        # An agent that is not an entity does not say what it can do.
        return conversation.async_get_agent_info(hass, engine) is not None
    if apis := cv.ensure_list(settings.get(CONF_LLM_HASS_API)):
        return not all(api.startswith(f"{DOMAIN}_") for api in apis)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    return bool(features & conversation.ConversationEntityFeature.CONTROL)


@callback
def _changes_reach(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    return (
        old is None
        or new is None
        or any(
            old.attributes.get(key) != new.attributes.get(key)
            for key in (ATTR_DEVICE_CLASS, ATTR_ENTITY_ID)
        )
    )


def _listed(names: list[str]) -> str:
    more = ", …" if len(names) > _MOST_NAMES else ""
    return ", ".join(map(as_markdown_text, names[:_MOST_NAMES])) + more
