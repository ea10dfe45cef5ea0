"""What a loaded config entry holds."""

from collections.abc import Mapping
from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry

from .agent.steward import ServerData
from .coordinator import ServerCoordinator
from .health import Health


@dataclass(frozen=True, kw_only=True)
class Runtime(ServerData):
    """What the agents share, and how they and their server are doing."""

    coordinator: ServerCoordinator
    health: Mapping[str, Health]
    """By subentry id."""


type StewardConfigEntry = ConfigEntry[Runtime]
