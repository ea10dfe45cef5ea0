"""The PIN's salted hash, and the count of misses that locks it or a panel's code."""

import asyncio
import hashlib
import hmac
import secrets

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.entity import Entity

from ..const import DOMAIN
from ..speech.text import as_markdown_text
from .panel_code import PANELS
from .stored import Stored

MOST_MISSES = 3
_LATE_SECONDS = 600
_SCHEME = "scrypt1"


def hash_pin(pin: str, salt: str | None = None) -> str:
    """Return what is stored in place of a PIN. This blocks."""
    salt = salt or secrets.token_hex(16)
    digest = hashlib.scrypt(pin.encode(), salt=salt.encode(), n=2**14, r=8, p=1)
    return f"{_SCHEME}${salt}${digest.hex()}"


def _salt(pin_hash: str) -> str:
    return pin_hash.split("$")[1]


class PinLock:
    """Checks every agent's PIN. Misses count against the salt: a new PIN has none."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._misses: dict[str, int] = {}
        self._store = Stored(hass, "pin_misses", lambda: dict(self._misses))
        self._one_at_a_time = asyncio.Lock()
        self._expected_until = 0.0

    async def async_load(self) -> None:
        """Read the stored misses. If they are lost, every PIN and code is locked."""
        stored = await self._store.async_read(
            lambda data: {salt: int(misses) for salt, misses in data.items()}
        )
        self._misses = stored or {}
        if stored is None and (
            self._store.damaged or await self._store.async_ever_existed()
        ):
            self._misses = dict.fromkeys(self._all_keys(), MOST_MISSES)
            self._store.set_damaged(damaged=False)
            await self._store.async_write()
        self._hass.bus.async_listen(
            EVENT_STATE_CHANGED, self._async_forgive, self._was_disarmed
        )

    def _all_keys(self) -> list[str]:
        salts = [
            _salt(pin_hash)
            for entry in self._hass.config_entries.async_entries(DOMAIN)
            for agent in entry.subentries.values()
            if (pin_hash := agent.data.get("pin_hash"))
        ]
        entities = er.async_get(self._hass).entities
        known = {*entities, *self._hass.states.async_entity_ids(PANELS)}
        return [*salts, *(key for key in known if key.startswith(f"{PANELS}."))]

    @callback
    def _was_disarmed(self, data: EventStateChangedData) -> bool:
        """Tell whether someone has just shown that they know a missed panel's code."""
        old, new = data["old_state"], data["new_state"]
        return (
            data["entity_id"] in self._misses
            and old is not None
            and new is not None
            and new.state == "disarmed"
            and old.state not in {"disarmed", "unavailable", "unknown"}
        )

    async def _async_forgive(self, event: Event[EventStateChangedData]) -> None:
        await self.async_clear_panel(event.data["entity_id"])

    async def async_clear_panel(self, entity_id: str) -> None:
        """Forget the misses of a panel's code."""
        self._misses.pop(entity_id, None)
        await self._store.async_write()

    def is_panel_locked(self, entity_id: str) -> bool:
        """Tell whether a panel's code has been missed too often."""
        return self._misses.get(entity_id, 0) >= MOST_MISSES

    async def async_count_try(self, key: str) -> bool:
        """Count a try as a miss until it works, and tell whether it may be made.

        It is stored first, so that neither a restart nor a full disk gives a free one.
        """
        misses = self._misses.get(key, 0)
        if misses >= MOST_MISSES:
            return False
        self._misses[key] = misses + 1
        if not (stored := await self._store.async_write()):
            self._misses[key] -= 1
        return stored

    def note_question(self) -> None:
        """Expect a PIN. Kept here, since the answer may outlast the asking agent."""
        self._expected_until = self._hass.loop.time() + _LATE_SECONDS

    @property
    def asked_lately(self) -> bool:
        """Tell whether any agent has asked for a PIN that may still be spoken."""
        return self._hass.loop.time() < self._expected_until

    def is_locked(self, pin_hash: str) -> bool:
        """Tell whether a PIN has been missed too often."""
        return self._misses.get(_salt(pin_hash), 0) >= MOST_MISSES

    async def async_check(self, pin_hash: str, readings: list[str]) -> bool | None:
        """Try one utterance as one attempt. None: no attempt can be made now."""
        salt = _salt(pin_hash)
        async with self._one_at_a_time:
            if not await self.async_count_try(salt):
                return None
            for reading in readings:
                tried = await self._hass.async_add_executor_job(hash_pin, reading, salt)
                if hmac.compare_digest(tried, pin_hash):
                    del self._misses[salt]
                    await self._store.async_write()
                    return True
            return False

    def show_repair(self, agent: Entity, pin_hash: str | None) -> None:
        """Keep a Repair up for as long as an agent's PIN is locked."""
        issue_id = f"pin_locked_{agent.unique_id}"
        if pin_hash is None or not self.is_locked(pin_hash):
            ir.async_delete_issue(self._hass, DOMAIN, issue_id)
            return
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key="pin_locked",
            translation_placeholders={"agent": as_markdown_text(agent.entity_id)},
        )
