"""Home Assistant sets up a config entry only if its integration has a flow."""

from homeassistant.config_entries import ConfigFlow

from .entity import DOMAIN


class SimulatedHouseFlow(ConfigFlow, domain=DOMAIN):
    """A flow without steps: houses come from `async_build_house`."""
