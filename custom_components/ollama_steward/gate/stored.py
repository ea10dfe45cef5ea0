"""A versioned file in Home Assistant's storage, which is never overwritten unread."""

from collections.abc import Callable
import logging
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import Store

from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)

_VERSION = 1
_SAVE_DELAY_SECONDS = 1

type Data = dict[str, Any]


class Stored:
    """One file. If it is damaged, its owner works from memory until a restart."""

    def __init__(self, hass: HomeAssistant, name: str) -> None:
        self._hass = hass
        self._store = Store[Data](
            hass, _VERSION, f"{DOMAIN}.{name}", private=True, atomic_writes=True
        )
        self.damaged = False

    async def async_load[T](self, read: Callable[[Data], T]) -> T | None:
        """Return what `read` makes of the data; None if there is none to use."""
        key = self._store.key
        try:
            # Home Assistant itself sets aside a file that is not JSON.
            data = await self._store.async_load()
            return None if data is None else read(data)
        except (
            AttributeError,
            HomeAssistantError,
            LookupError,
            NotImplementedError,
            TypeError,
            ValueError,
        ) as error:
            _LOGGER.error("Could not read .storage/%s: %r", key, error)  # noqa: TRY400
        self.damaged = True
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            f"damaged_{key}",
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key="damaged_store",
            translation_placeholders={"file": f".storage/{key}"},
        )
        return None

    async def async_save(self, data: Data) -> None:
        """Write now."""
        if not self.damaged:
            await self._store.async_save(data)

    def save_soon(self, data: Callable[[], Data]) -> None:
        """Write once, after a burst of changes."""
        if not self.damaged:
            self._store.async_delay_save(data, _SAVE_DELAY_SECONDS)
