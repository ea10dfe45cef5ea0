"""How one agent is doing: its counts, its Repairs, and whether it is read-only."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_MODEL
from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import (
    async_dispatcher_connect,
    async_dispatcher_send,
)
from lru import LRU

from .agent.turn import Usage
from .const import DOMAIN, SIGNAL_CHANGED
from .coordinator import ServerCoordinator
from .model.errors import Fault
from .speech.text import as_markdown_text

_READ_ONLY = "read_only"
_OPEN_PLANS = 256
_ABOUT_THE_SERVER = frozenset(
    {Fault.UNREACHABLE, Fault.TLS, Fault.MISSING_MODEL, Fault.NOT_OLLAMA}
)


@dataclass
class Counts:
    """What has happened since the agent was loaded."""

    turns: int = 0
    turns_without_model: int = 0
    prompt_tokens: int = 0
    output_tokens: int = 0
    refused_actions: int = 0
    response_seconds: float | None = None
    last_fault: Fault | None = None


class Health:
    """What an agent's conversation entity reports, and its other entities show."""

    def __init__(
        self, coordinator: ServerCoordinator, subentry: ConfigSubentry
    ) -> None:
        self.coordinator = coordinator
        self.subentry = subentry
        self.counts = Counts()
        self._hass = coordinator.hass
        self._entry = coordinator.config_entry
        self._signal = f"{DOMAIN}_health_{subentry.subentry_id}"
        self._refused: LRU[str, set[str]] = LRU(_OPEN_PLANS)
        self._stopped = False
        self._model_fault: Fault | None = None

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back when a count or the read-only setting changes."""
        return async_dispatcher_connect(self._hass, self._signal, listener)

    @property
    def read_only(self) -> bool:
        """Tell whether the owner has switched changes off."""
        return self.subentry.subentry_id in self._entry.options.get(_READ_ONLY, ())

    @property
    def fault(self) -> Fault | None:
        """Return what keeps the model from answering now, as far as is known."""
        missing = Fault.MISSING_MODEL if self._lacks_model else None
        return self.coordinator.fault or missing or self._model_fault

    @callback
    def async_set_read_only(self, *, read_only: bool) -> None:
        """Keep it in the entry: known before the agent starts, even after a crash."""
        own = {self.subentry.subentry_id}
        others = set(self._entry.options.get(_READ_ONLY, ())) - own
        agents = (others | own if read_only else others) & set(self._entry.subentries)
        self._hass.config_entries.async_update_entry(
            self._entry, options={**self._entry.options, _READ_ONLY: sorted(agents)}
        )
        async_dispatcher_send(self._hass, self._signal)

    @callback
    def async_note_turn(self, seconds: float, usage: Usage) -> None:
        """Count a finished turn."""
        counts = self.counts
        counts.turns += 1
        counts.response_seconds = seconds
        counts.prompt_tokens += usage.prompt_tokens
        counts.output_tokens += usage.output_tokens
        if usage.model_calls or usage.fault:
            self.async_note_model(usage.fault)
        else:
            counts.turns_without_model += 1
        async_dispatcher_send(self._hass, SIGNAL_CHANGED)
        async_dispatcher_send(self._hass, self._signal)

    @callback
    def async_note_model(self, fault: Fault | None) -> None:
        """Take in how a request to the model ended."""
        self.counts.last_fault = fault or self.counts.last_fault
        # The coordinator sees the server's faults end. Only a request sees the others.
        self._model_fault = None if fault in _ABOUT_THE_SERVER else fault
        if self._stopped:
            return
        if fault in {None, Fault.CONTEXT_TOO_SMALL}:
            self._show_repair("context_too_small", shown=fault is not None)
        coordinator = self.coordinator
        looked_well = coordinator.reachable and not self._lacks_model
        # Look again now if the last look and this request disagree.
        if fault in _ABOUT_THE_SERVER if looked_well else fault is None:
            self._entry.async_create_background_task(
                self._hass, coordinator.async_request_refresh(), "look at the server"
            )

    @callback
    def async_note_plan(self, entry: Mapping[str, Any]) -> None:
        """Count a journal entry's refusals. A question and its end repeat them."""
        counted = self._refused.get(entry["plan_id"], set())
        refused = {
            str((row["entity_id"], row["action"], row["value"]))
            for row in entry["actions"]
            if row["refused"]
        }
        if new := refused - counted:
            self._refused[entry["plan_id"]] = counted | new
            self.counts.refused_actions += len(new)
            async_dispatcher_send(self._hass, self._signal)

    @callback
    def async_note_server(self) -> bool:
        """Take in a new look at the server, and tell whether the model can be had."""
        self._show_repair("model_missing", shown=self._lacks_model)
        return bool(self.coordinator.reachable) and not self._lacks_model

    @callback
    def async_stop(self) -> None:
        """Take the Repairs down. The next start raises those that still hold."""
        self._stopped = True
        for key in ("model_missing", "context_too_small"):
            self._show_repair(key, shown=False)

    @property
    def _lacks_model(self) -> bool:
        return self.coordinator.lacks(self.subentry.data[CONF_MODEL])

    def _show_repair(self, key: str, *, shown: bool) -> None:
        issue_id = f"{key}_{self.subentry.subentry_id}"
        if not shown:
            ir.async_delete_issue(self._hass, DOMAIN, issue_id)
            return
        model = self.subentry.data[CONF_MODEL]
        if key == "model_missing" and not self.coordinator.server.downloads:
            key = "model_not_served"
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            issue_id,
            data={"entry_id": self._entry.entry_id, CONF_MODEL: model},
            is_fixable=key == "model_missing",
            severity=ir.IssueSeverity.ERROR,
            translation_key=key,
            translation_placeholders={
                "agent": as_markdown_text(self.subentry.title),
                CONF_MODEL: as_markdown_text(model),
            },
        )
