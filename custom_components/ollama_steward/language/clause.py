"""One part of a sentence, as the reader found it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from .amounts import Amount
from .language import NOTHING, Token
from .when import NO_TIME, When

STATE_CUES = frozenset(
    {"on", "off", "out", "open", "close", "lock", "unlock", "arm", "disarm"}
)


class Mood(Enum):
    """What the speaker does with a clause."""

    COMMAND = auto()
    """Nothing speaks against an order. The clause may still be a mere fragment."""
    QUESTION = auto()
    REMARK = auto()
    NEGATED = auto()
    EXCEPTION = auto()
    CONDITION = auto()


@dataclass(frozen=True, slots=True)
class Clause:
    """One part of a sentence."""

    tokens: tuple[Token, ...]
    mood: Mood
    cue: str | None
    """The direction that its verb gives: a key of the data file's `cues`."""
    has_verb: bool
    nouns: tuple[int, ...]
    """Where the words stand that may name a device, a place or a value."""
    amounts: tuple[Amount, ...]
    hedged: bool = False
    later: bool = False
    """It waits for something that was not read as a time."""
    when: When = NO_TIME
    opener: Token = NOTHING
    conditional: bool = False
    """It hangs on a condition that has not been found true."""
    free: str | None = None
    """Words that are a value whatever they say, such as a song's title."""
    elliptic: bool = False
    """Its cue is a neighbour's."""
    continues: bool = False
    """It leans on what was said before: "and the hall", "the hall too"."""

    @property
    def text(self) -> str:
        """Return the words."""
        return " ".join(token.text for token in self.tokens)

    @property
    def checks_a_state(self) -> bool:
        """Tell whether this only asks if something is on, open or locked now."""
        return (
            self.mood is Mood.QUESTION
            and self.cue in STATE_CUES
            and (self.has("copula", "inversion") or self.elliptic)
            and not (self.later or self.when.puts_off or self.has("not_now"))
            # "What is on the radio?"
            and not (self.tokens[0].has("general") and self.cue == "on")
        )

    @property
    def own_time(self) -> When:
        """Return the time that its own words give."""
        return time_in(self.tokens)

    def has(self, *tags: str) -> bool:
        """Tell whether a word of any of these lists is in the clause."""
        return any(token.has(*tags) for token in self.tokens)


def time_in(tokens: Sequence[Token]) -> When:
    """Return all that some tokens say about time."""
    when = NO_TIME
    for token in tokens:
        when = when | token.when if token.when else when
    return when
