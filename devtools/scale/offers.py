"""See which devices the agent put forward, to the model or to the user.

Neither "all kitchen lights: 3 devices" nor "12 devices fit" says which they are,
so this looks over the agent's shoulder.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any
from unittest.mock import patch

from custom_components.ollama_steward.agent import acting, prompt
from custom_components.ollama_steward.agent.which import ask_which
from custom_components.ollama_steward.home.entity import ExposedEntity
from custom_components.ollama_steward.home.view import HomeView
from custom_components.ollama_steward.model.messages import Message


class Found(StrEnum):
    """Where the right device was."""

    LISTED = "listed for the model"
    IN_SET = "in a set listed for the model"
    CANDIDATE = 'a candidate of "which one?"'


@dataclass
class Offers:
    """What one turn put forward."""

    entries: dict[str, tuple[ExposedEntity, ...]] = field(default_factory=dict)
    candidates: list[ExposedEntity] = field(default_factory=list)

    def find(self, entity_id: str, last_message: str, schema: str) -> Found | None:
        """Look for a device. An entry counts only if the model was sent it."""
        lines = last_message.splitlines()
        for name, devices in self.entries.items():
            sent = f'"{name}"' in schema or any(
                line.startswith((f"{name}:", f"{name} (")) for line in lines
            )
            if sent and any(device.entity_id == entity_id for device in devices):
                return Found.LISTED if len(devices) == 1 else Found.IN_SET
        if any(device.entity_id == entity_id for device in self.candidates):
            return Found.CANDIDATE
        return None


@contextmanager
def watching_offers() -> Iterator[Offers]:
    """Record shortlists and the candidates of questions meanwhile."""
    offers = Offers()
    last_message = prompt.last_message

    def record_shortlist(*arguments: Any) -> Message:
        for name, candidate in arguments[1].shortlist.items():
            offers.entries[name] = candidate.entities
            offers.entries |= {entity.name: (entity,) for entity in candidate.entities}
        return last_message(*arguments)

    def record_question(view: HomeView, candidates: list[ExposedEntity]) -> str:
        offers.candidates += candidates
        return ask_which(view, candidates)

    with (
        patch.object(prompt, "last_message", record_shortlist),
        patch.object(acting, "ask_which", record_question),
    ):
        yield offers
