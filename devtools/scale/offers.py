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

from custom_components.ollama_steward.agent import planner
from custom_components.ollama_steward.agent.which import Choice
from custom_components.ollama_steward.home.device import Device
from custom_components.ollama_steward.home.shortlist import Shortlist, make_shortlist
from custom_components.ollama_steward.home.view import HomeView


class Found(StrEnum):
    """Where the right device was."""

    LISTED = "listed for the model"
    IN_SET = "in a set listed for the model"
    CANDIDATE = 'a candidate of "which one?"'


@dataclass
class Offers:
    """What one turn put forward."""

    entries: dict[str, tuple[Device, ...]] = field(default_factory=dict)
    candidates: list[Device] = field(default_factory=list)

    def find(self, entity_id: str, last_message: str) -> Found | None:
        """Look for a device. An entry counts only if the model was sent its line."""
        lines = last_message.splitlines()
        for name, devices in self.entries.items():
            if any(device.entity_id == entity_id for device in devices) and any(
                line.startswith((f"{name}:", f"{name} (")) for line in lines
            ):
                return Found.LISTED if len(devices) == 1 else Found.IN_SET
        if any(device.entity_id == entity_id for device in self.candidates):
            return Found.CANDIDATE
        return None


@contextmanager
def watching_offers() -> Iterator[Offers]:
    """Record shortlists and the candidates of questions meanwhile."""
    offers = Offers()
    question = Choice.question

    def record_shortlist(*arguments: Any, **options: Any) -> Shortlist:
        shortlist = make_shortlist(*arguments, **options)
        offers.entries |= shortlist.entries
        return shortlist

    def record_question(choice: Choice, view: HomeView) -> str:
        offers.candidates += choice.candidates
        return question(choice, view)

    with (
        patch.object(planner, "make_shortlist", record_shortlist),
        patch.object(Choice, "question", record_question),
    ):
        yield offers
