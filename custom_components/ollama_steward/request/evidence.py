"""What is known about how a change came to be asked for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Evidence:
    """A few plain facts, for gate rule 4. None makes a change less sensitive."""

    named: bool = False
    """The entity was named by name, kind or area, or was just talked about."""
    hinted: bool = False
    """It was only hinted at, and is in the speaker's area or one that was named."""
    in_set: bool = False
    value_said: bool = True
    guarded: bool = False
    """A negation, a time, an exception or the like is not accounted for."""
    left_over: int = 0
    """How many words of the order nothing accounts for."""
    question: bool = False
    timed: bool = True
    """The sentence itself holds the time or the event."""
    outside_text: bool = False
    """The model had read a calendar, a list, a title, a note or a tool's result."""
    confidence: float = 1
    """How sure the model was that it heard an order."""


PLAIN = Evidence(named=True, in_set=True)
"""For what no sentence has to support: an undo, or what was already agreed."""
