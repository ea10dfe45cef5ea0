"""What the agent remembers of each conversation. None of it is stored."""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from ..gate.consent import ANSWER_SECONDS
from ..home.entity import ExposedEntity
from ..home.view import Caller
from ..words.parts import Part
from .phrasebook import Phrase
from .turn import Proposal

# Home Assistant forgets an idle conversation after five to ten minutes.
_IDLE_SECONDS = 600
_TURNS_KEPT = 20


@dataclass(frozen=True)
class OpenQuestion:
    """A question of the agent's that is not the gate's: which one, when, or a yes."""

    text: str
    proposal: Proposal
    position: int = 0
    """The request that it is about."""
    candidates: tuple[ExposedEntity, ...] = ()
    on_yes: Callable[[], Awaitable[str]] | None = None


@dataclass
class Memory:
    """One speaker's side of one conversation."""

    used_at: float = 0
    turn: int = 0
    recent: list[str] = field(default_factory=list)
    """The entity ids that "it" and "them" mean."""
    last_part: Part | None = None
    planned_on_turn: int = 0
    last_plan: str | None = None
    """The id of the plan that "cancel that" means."""
    own_turns: deque[object] = field(default_factory=lambda: deque(maxlen=_TURNS_KEPT))
    """Their entries in the chat log. Another user may share the conversation id."""
    phrase: Phrase | None = None
    """What the last request taught, or will once it has run."""
    planned_by: Phrase | None = None
    """The phrase behind the last plan, which "undo" may take back some turns later."""
    holds_outside_text: bool = False
    """An earlier turn had a list, a calendar, a note or a tool's result in it."""
    question: OpenQuestion | None = None
    asked: tuple[object, int, float] | None = None
    """Who was last asked anything, on which turn, and when."""
    questions_in_a_row: list[str] = field(default_factory=list)

    def take_question(self, caller: Caller) -> OpenQuestion | None:
        """Return the open question, if this turn is in time to answer it."""
        question, asked = self.question, self.asked
        self.question = self.asked = None
        if asked is None or asked[:2] != (caller.identity, caller.turn - 1):
            return None
        return question if self.used_at <= asked[2] + ANSWER_SECONDS else None


class Memories:
    """The memories of all live conversations."""

    def __init__(self) -> None:
        self._memories: dict[tuple[str, str | None], Memory] = {}

    def of(self, caller: Caller, now: float) -> Memory:
        """Return a speaker's memory, and drop those that have gone idle."""
        memories = self._memories
        while (
            memories
            and memories[oldest := next(iter(memories))].used_at < now - _IDLE_SECONDS
        ):
            del memories[oldest]
        memory = memories[caller.speaker] = memories.pop(caller.speaker, Memory())
        if caller.turn != memory.turn + 1:
            # Someone else had a turn, so "it" may be an entity that we never heard of.
            memory.recent, memory.last_part, memory.last_plan = [], None, None
            memory.holds_outside_text = True
        memory.used_at, memory.turn = now, caller.turn
        return memory
