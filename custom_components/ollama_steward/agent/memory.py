"""What the agent remembers of each conversation. None of it is stored."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from ..home.said import Said
from ..home.view import Caller
from .which import Choice

# Home Assistant forgets an idle conversation after five to ten minutes.
_IDLE_SECONDS = 600


@dataclass
class Memory:
    """One speaker's side of one conversation."""

    used_at: float = 0
    turn: int = 0
    recent: list[str] = field(default_factory=list)
    """The entity ids that "it" and "them" mean."""
    last_said: Said | None = None
    planned_on_turn: int = 0
    last_plan: str | None = None
    """The id of the plan that "cancel that" means."""
    choice: Choice | None = None
    on_yes: Callable[[], Awaitable[str]] | None = None
    asked: tuple[object, float] = None, 0
    """Who was last asked a question, and when."""
    own_turns: set[int] = field(default_factory=set)
    asked_on_turn: int | None = None
    questions_in_a_row: list[str] = field(default_factory=list)


class Memories:
    """The memories of all live conversations."""

    def __init__(self) -> None:
        self._memories: dict[tuple[str, str | None], Memory] = {}

    def of(self, caller: Caller, now: float) -> Memory:
        """Return a speaker's memory, and drop those that have gone idle."""
        key = caller.speaker
        memories = self._memories
        while (
            memories
            and memories[oldest := next(iter(memories))].used_at < now - _IDLE_SECONDS
        ):
            del memories[oldest]
        memory = memories[key] = memories.pop(key, Memory())
        if caller.turn > memory.turn + 1:
            # Someone else had a turn, so "it" may be a device that we never heard of.
            memory.recent, memory.last_said, memory.last_plan = [], None, None
        memory.used_at, memory.turn = now, caller.turn
        memory.own_turns.add(caller.turn)
        return memory

    def turns_open_to(self, caller: Caller) -> set[int]:
        """Return the turns that a caller may be shown. Users choose conversation ids.

        Who spoke to another agent is not known, so a user is shown none of that.
        """
        if caller.context.user_id:
            return self._memories[caller.speaker].own_turns
        return set(range(caller.turn + 1)).difference(
            *(
                memory.own_turns
                for (conversation_id, user_id), memory in self._memories.items()
                if user_id and conversation_id == caller.conversation_id
            )
        )
