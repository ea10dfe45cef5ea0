"""The latest turns that made no plan, and so no journal entry. Never stored."""

from collections import deque
from dataclasses import dataclass

from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from .acting import Acting

MOST_TURNS = 200
TURN_LOG: HassKey[deque[LoggedTurn]] = HassKey("ollama_steward.turn_log")


@dataclass(frozen=True, kw_only=True)
class LoggedTurn:
    """A question, a chat, or an order that came to nothing."""

    time: str
    agent_id: str
    user_id: str | None
    area_id: str | None
    sentence: str
    speech: str
    seconds: float
    used_model: bool
    problems: tuple[str, ...]
    """The keys of what went wrong."""


def note_turn(agent_id: str, acting: Acting, seconds: float) -> None:
    """Log a finished turn. Its input holds no PIN."""
    turn, fault = acting.turn, acting.proposal.fault
    view, area = turn.view, turn.view.area
    view.hass.data.setdefault(TURN_LOG, deque(maxlen=MOST_TURNS)).append(
        LoggedTurn(
            time=dt_util.utcnow().isoformat(),
            agent_id=agent_id,
            user_id=view.caller.context.user_id,
            area_id=area.id if area else None,
            sentence=turn.user_input.text,
            speech=turn.transcript.speech,
            seconds=seconds,
            used_model=bool(turn.usage.model_calls or fault),
            problems=tuple(filter(None, [*(p.key for p in acting.problems), fault])),
        )
    )
