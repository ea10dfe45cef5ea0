"""An agent's settings for its model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

AUTO = "auto"
PROFILES = (AUTO, "tight", "roomy")
DIALECTS = (AUTO, "native", "constrained")


@dataclass(frozen=True)
class Settings:
    """Each field is stored under its own name."""

    model: str
    instructions: str = ""
    profile: str = AUTO
    dialect: str = AUTO
    fast_path: bool = True
    context_size: int = 4096
    keep_alive: int = -1
    """Minutes; a negative number keeps the model loaded."""
    think: bool = False
    silent_success: bool = False
    listed_tools: Sequence[str] = ()
    """The entity ids of the people whose phones the agent may send messages to."""

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Settings:
        """Read a subentry's data."""
        return cls(
            **{
                field.name: data[field.name]
                for field in fields(cls)
                if field.name in data
            }
        )
