"""Simulated settings with a list of options."""

from typing import override

from homeassistant.components.select import SelectEntity

from ..spec import FixtureError
from ..values import Values, list_of, one_of, word
from .entity import SimulatedEntity, platform_for


class SimulatedSelect(SimulatedEntity, SelectEntity):
    """A choice, at its first option unless its fixture says otherwise."""

    @override
    def _configure(self, values: Values) -> None:
        if not (options := values.optional("options", list_of(word))):
            raise FixtureError(f"{self.entity_id}: it has no options")
        self._attr_options = options
        self._attr_current_option = values.take("state", one_of(options), options[0])

    @override
    async def async_select_option(self, option: str) -> None:
        self._attr_current_option = option
        self.async_write_ha_state()


async_setup_entry = platform_for(SimulatedSelect)
