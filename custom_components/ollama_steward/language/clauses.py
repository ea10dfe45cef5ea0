"""Reading a sentence: its clauses, and what each one asks for.

This is a shallow reader. It knows nothing of devices, and only has to tell an
order from a question, a remark or a negation, and find the verb and numbers.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from .language import Language, Token
from .text import PUNCTUATION, as_number

_UNITS = ("percent", "degrees", "celsius", "fahrenheit", "kelvin")
_STATE_CUES = frozenset(
    {"on", "off", "open", "close", "lock", "unlock", "arm", "disarm"}
)
_LAST_HOUR = 24
_NOTHING = Token("")


class Mood(Enum):
    """What the speaker does with a clause."""

    COMMAND = auto()
    QUESTION = auto()
    REMARK = auto()
    NEGATED = auto()
    EXCEPTION = auto()


@dataclass(frozen=True, slots=True)
class Amount:
    """A number that may be a value."""

    text: str
    number: float
    unit: str | None
    absolute: bool
    """Said as a goal ("to 20"), so not as a step."""
    marked: bool
    """A preposition or a unit shows that it is a value and not part of a name."""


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
    hedged: bool
    later: bool

    @property
    def text(self) -> str:
        """Return the words."""
        return " ".join(token.text for token in self.tokens)

    @property
    def checks_a_state(self) -> bool:
        """Tell whether this only asks if something is on, open or locked now."""
        return (
            self.mood is Mood.QUESTION
            and self.cue in _STATE_CUES
            and self.has("copula")
            and not (self.later or self.has("not_now"))
        )

    def has(self, *tags: str) -> bool:
        """Tell whether a word of any of these lists is in the clause."""
        return any(token.has(*tags) for token in self.tokens)


def read_clauses(
    language: Language, pieces: Sequence[str], names: Iterable[int] = ()
) -> list[Clause]:
    """Read a sentence. The words at `names` are taken as names, never as grammar."""
    tokens = language.tokens(pieces, names)
    clauses: list[Clause] = []
    retracted_at = None
    for opener, words, closer in _segments(tokens):
        if opener.has("retraction") and clauses:
            clauses = [_withdraw(clause) for clause in clauses]
            retracted_at = len(clauses)
        if all(word.has("filler") for word in words):
            continue
        clause = _read(words, asked=closer.text == "?")
        if opener.has("exception") and clauses and not clause.has_verb:
            clause = replace(clause, mood=Mood.EXCEPTION)
        elif opener.has("exception") and opener.has("negation"):
            clause = replace(clause, mood=Mood.NEGATED)
        elif opener.has("condition", "reason") and not clause.has_verb:
            clause = replace(clause, mood=Mood.REMARK)
        elif opener.has("condition") and clause.mood is Mood.QUESTION:
            clause = replace(clause, mood=Mood.COMMAND)
        elif clauses and opener.text not in {".", "!", "?"}:
            clause = _continue(
                clauses[-1], clause, opener, len(clauses) == retracted_at
            )
        clauses.append(clause)

    # A time or a condition governs the whole sentence, wherever it stands.
    later = _mentions_a_time(tokens)
    conditional = any(token.has("condition") for token in tokens)
    return [
        replace(clause, later=later, hedged=clause.hedged or conditional)
        for clause in _share_backwards(clauses)
    ]


def _segments(tokens: list[Token]) -> Iterator[tuple[Token, list[Token], Token]]:
    """Yield each stretch between separators, with the separators around it."""
    opener = _NOTHING
    words: list[Token] = []
    padded = [_NOTHING, *tokens, _NOTHING]
    for before, token, after in zip(padded, tokens, padded[2:], strict=False):
        in_range = token.has("conjunction") and _is_number(before) and _is_number(after)
        bare_no = token.has("no") and not words and after.text in {"", *PUNCTUATION}
        if bare_no:
            opener = Token(token.text, frozenset({"retraction"}))
        elif in_range or not (
            token.text in PUNCTUATION
            or token.has(
                "conjunction", "exception", "retraction", "condition", "reason"
            )
        ):
            words.append(token)
        elif words:
            yield opener, words, token
            opener, words = token, []
        else:
            opener = Token(opener.text or token.text, opener.tags | token.tags)
    yield opener, words, _NOTHING


def _read(tokens: list[Token], *, asked: bool) -> Clause:
    start = next(i for i, token in enumerate(tokens) if not token.has("filler"))
    polite = tokens[start].has("polite")
    start = next(
        (i for i, token in enumerate(tokens) if not token.has("filler", "polite")),
        start,
    )
    verbs = [i for i in range(start, len(tokens)) if _is_verb(tokens, i, start)]
    cue_at = _find_cue(tokens, verbs, start)
    mood = _mood(tokens[start:], has_verb=bool(verbs), asked=asked and not polite)

    hedged = any(token.has("hedge") for token in tokens)
    for i, token in enumerate(tokens):
        if token.has("negation") and mood is not Mood.QUESTION:
            leads = i <= max([*verbs[:1], cue_at or 0]) or not verbs
            if leads and not any(word.has("copula") for word in tokens[:i]):
                mood = Mood.NEGATED
            hedged = True

    # "The light is on" gives a state, not a direction.
    describes = mood is Mood.REMARK and not (verbs or tokens[start].has("keep"))
    return Clause(
        tokens=tuple(tokens),
        mood=mood,
        cue=None if cue_at is None or describes else tokens[cue_at].cue,
        has_verb=bool(verbs),
        nouns=tuple(
            i
            for i, token in enumerate(tokens)
            if (token.has("name") or not (token.tags or token.cue))
            or (token.has("noun") and i not in verbs)
        ),
        amounts=tuple(_amounts(tokens)),
        hedged=hedged,
        later=False,
    )


def _mood(tokens: list[Token], *, has_verb: bool, asked: bool) -> Mood:
    first = tokens[0]
    if first.has("question"):
        return Mood.QUESTION
    if first.has("keep"):
        return Mood.REMARK
    if has_verb:
        return Mood.COMMAND
    if asked:
        return Mood.QUESTION
    if any(token.has("wish") for token in tokens):
        return Mood.COMMAND
    if first.has("subject") or any(token.has("copula", "past") for token in tokens):
        return Mood.REMARK
    return Mood.COMMAND


def _is_verb(tokens: list[Token], i: int, start: int) -> bool:
    """Tell whether a token is a verb in the form that gives an order."""
    token = tokens[i]
    if not (token.has("verb") or token.cue) or token.has("particle"):
        return False
    if i == start:
        return True
    before = tokens[i - 1]
    if token.has("noun", "adjective"):
        return before.has("negation", "infinitive", "subject", "filler", "polite") and (
            not before.has("narrating")
        )
    return not before.has("determiner", "narrating", "copula")


def _find_cue(tokens: list[Token], verbs: list[int], start: int) -> int | None:
    """Return where the word stands that gives the clause its direction."""
    candidates = []
    for i, token in enumerate(tokens):
        if token.cue is None or (token.has("noun") and i not in verbs):
            continue
        leads = i == start or (i - 1 in verbs and tokens[i - 1].cue is None)
        following = tokens[i + 1] if i + 1 < len(tokens) else _NOTHING
        if token.has("locative") and following.has("determiner") and not leads:
            continue
        candidates.append(
            (not (leads or i in verbs), token.has("locative") and not leads, i)
        )
    return min(candidates)[-1] if candidates else None


def _amounts(tokens: list[Token]) -> Iterator[Amount]:
    padded = [_NOTHING, *tokens, _NOTHING, _NOTHING]
    for i, token in enumerate(tokens, start=1):
        if (number := as_number(token.text)) is None or token.has("name"):
            continue
        before, after = padded[i - 1], padded[i + 1 : i + 3]
        units = [unit for word in after for unit in _UNITS if word.has(unit)]
        unit = units[-1] if after[0].has(*_UNITS) else None
        marked = bool(unit) or before.has("goal", "step")
        if marked or not token.has("pronoun"):
            yield Amount(token.text, number, unit, before.has("goal"), marked)


def _mentions_a_time(tokens: list[Token]) -> bool:
    padded = [*tokens, _NOTHING, _NOTHING]
    switches = any(token.cue in _STATE_CUES for token in tokens)
    times = []
    for first, second, third in zip(padded, padded[1:], padded[2:], strict=False):
        counted = _is_number(first) or first.has("quantity")
        times.append(first.has("later") or (counted and second.has("duration")))
        # "Turn it on at 7" is a time; "at 7 percent" and "at 50" are levels.
        number = as_number(second.text)
        if first.has("clock") and number is not None and not third.has(*_UNITS):
            times.append(_is_number(third) or (switches and number <= _LAST_HOUR))
    return any(times)


def _is_number(token: Token) -> bool:
    return as_number(token.text) is not None


def _withdraw(clause: Clause) -> Clause:
    return replace(clause, mood=Mood.NEGATED) if clause.mood is Mood.COMMAND else clause


def _continue(
    previous: Clause,
    clause: Clause,
    opener: Token,
    corrects: bool,  # noqa: FBT001
) -> Clause:
    """Carry verb and mood into a clause that goes on from the last one."""
    if clause.mood is not Mood.COMMAND or clause.has("polite"):
        return clause
    if corrects:
        return (
            clause
            if clause.has_verb
            else replace(clause, cue=clause.cue or previous.cue)
        )
    if clause.has_verb:
        # "Did you lock the door and turn off the light?" is all question.
        shared = previous.mood in {Mood.QUESTION, Mood.NEGATED} and opener.has("shares")
        return (
            replace(clause, mood=previous.mood) if shared and previous.cue else clause
        )
    if clause.cue and previous.mood is Mood.REMARK and not opener.has("shares"):
        return clause
    inherited = None if clause.amounts and previous.amounts else previous.cue
    return replace(
        clause,
        mood=previous.mood,
        cue=clause.cue or inherited,
        amounts=clause.amounts or tuple(a for a in previous.amounts if a.marked),
    )


def _share_backwards(clauses: list[Clause]) -> list[Clause]:
    """Give "the lamp" in "the lamp and the fan off" the end of the sentence."""
    for i in range(len(clauses) - 2, -1, -1):
        clause, following = clauses[i], clauses[i + 1]
        if clause.mood is not Mood.COMMAND or following.has_verb:
            continue
        if following.mood is Mood.COMMAND and clause.cue is None and not clause.amounts:
            clauses[i] = replace(clause, cue=following.cue, amounts=following.amounts)
        elif following.mood in {Mood.QUESTION, Mood.REMARK} and not (
            clause.has_verb or clause.cue or clause.amounts
        ):
            clauses[i] = replace(clause, mood=following.mood)
    return clauses
