"""Carry the learned phrases from one Home Assistant to the next."""

from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import Store

from ..agent import DOMAIN


@dataclass
class Learned:
    """The store of phrases, as the last turn left it."""

    _data: dict[str, Any] | None = None

    async def async_restore(self, hass: HomeAssistant) -> None:
        """Write the store before the agent reads it."""
        if self._data:
            # Each home's user has a new id, so the phrases become the household's.
            phrases = [each | {"owner": None} for each in self._data["phrases"]]
            await _store(hass).async_save({"phrases": phrases})

    async def async_keep(self, hass: HomeAssistant) -> None:
        """Stop Home Assistant, which writes the store, and read that."""
        await hass.async_stop()
        self._data = await _store(hass).async_load()


def _store(hass: HomeAssistant) -> Store[dict[str, Any]]:
    return Store(hass, 1, f"{DOMAIN}.phrases")
