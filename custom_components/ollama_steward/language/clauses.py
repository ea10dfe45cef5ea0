"""Reading a sentence: its clauses, and what each one asks for.

This is a shallow reader. It knows nothing of devices, and only has to tell an
order from a question, a remark or a negation, and find the verb and numbers.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from .amounts import Amount, amounts, gives_a_time
from .language import NOTHING, Language, Token
from .segments import Segment, segments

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
            and not (self.later or self.has("not_now"))
            # "What is on the radio?"
            and not (self.tokens[0].has("general") and self.cue == "on")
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
    corrects = False
    for segment in segments(tokens):
        corrects = corrects or (segment.opener.has("retraction") and bool(clauses))
        clause = None
        if not all(word.has("filler") for word in segment.words):
            clause = _read(language, segment)
        if corrects and _withdraws(segment.opener, clause):
            clauses = [_withdrawn(earlier) for earlier in clauses]
        if clause:
            clauses.append(
                _in_context(clause, segment.opener, clauses, corrects=corrects)
            )
            corrects = False

    # A time or a condition governs the whole sentence, wherever it stands.
    later = any(clause.later for clause in clauses)
    conditional = any(token.has("condition") for token in tokens)
    return [
        replace(clause, later=later, hedged=clause.hedged or conditional)
        for clause in _share_backwards(clauses)
    ]


def _read(language: Language, segment: Segment) -> Clause:
    tokens = segment.words
    lead = [token.has("filler", "polite") for token in tokens]
    start = lead.index(False) if False in lead else len(tokens) - 1
    polite = any(token.has("polite") for token in tokens[: start + 1])
    verbs = [i for i in range(start, len(tokens)) if _is_verb(tokens, i, start)]
    cue = _find_cue(language, tokens, verbs, start)
    asked = segment.closer.text == "?" and not polite
    mood = _mood(tokens[start:], [i - start for i in verbs], asked=asked, polite=polite)

    negations = [i for i, token in enumerate(tokens) if token.has("negation")]
    lead_in = tokens[start : verbs[0]] if verbs else []
    # One word before the verb may be the agent's name. More tell a story.
    hedged = sum(not (token.tags or token.cue) for token in lead_in) > 1
    hedged = hedged or any(token.has("hedge") for token in tokens)
    if any(token.has("unwanted") for token in tokens) and cue == "on" and not verbs:
        cue, mood = "off", Mood.COMMAND if mood is not Mood.QUESTION else mood
    elif negations and mood is not Mood.QUESTION:
        hedged = True
        describes = any(token.has("copula") for token in tokens[: negations[0]])
        if not describes and (not verbs or negations[0] < verbs[0]):
            mood = Mood.NEGATED
    # "The light is on" gives a state, not a direction.
    if mood is Mood.REMARK and not (verbs or tokens[start].has("keep")):
        cue = None

    timed = mood is not Mood.REMARK and gives_a_time(tokens, switches=cue in STATE_CUES)
    waits = any(
        token.has("subordinator") and not before.has("copula")
        for before, token in zip([NOTHING, *tokens], tokens, strict=False)
    )
    return Clause(
        tokens=tuple(tokens),
        mood=mood,
        cue=cue,
        has_verb=bool(verbs),
        nouns=tuple(
            i
            for i, token in enumerate(tokens)
            if token.has("name")
            or not (token.tags or token.cue)
            or (token.has("noun") and i not in verbs)
        ),
        amounts=tuple(amounts(tokens)),
        hedged=hedged,
        later=timed or waits,
        continues=segment.opener.has("conjunction")
        or any(token.has("likewise") for token in tokens),
    )


def _mood(tokens: list[Token], verbs: list[int], *, asked: bool, polite: bool) -> Mood:
    def any_word(*tags: str) -> bool:
        return any(token.has(*tags) for token in tokens)

    first = tokens[0]
    if first.has("question") and not (polite and first.has("copula")):
        return Mood.QUESTION
    if first.has("auxiliary") and (asked or any_word("copula")):
        return Mood.QUESTION
    if first.has("keep", "thanks"):
        return Mood.REMARK
    if any_word("inquiry") and not any(token.cue for token in tokens):
        return Mood.QUESTION
    if verbs:
        # "Nobody asked you to turn it on" has the verb of an order, but is none.
        reported = verbs[0] > 0 and tokens[verbs[0] - 1].has("infinitive", "past")
        return (
            Mood.REMARK
            if reported and not (polite or any_word("wish"))
            else Mood.COMMAND
        )
    if asked and not first.has("likewise"):
        return Mood.QUESTION
    if not any_word("wish") and (first.has("subject") or any_word("copula", "past")):
        return Mood.REMARK
    return Mood.COMMAND


def _is_verb(tokens: list[Token], i: int, start: int) -> bool:
    """Tell whether a token is a verb in the form that gives an order."""
    token = tokens[i]
    if not (token.has("verb") or token.cue) or token.has("particle"):
        return False
    if i == start:
        # "Light the hall" has a verb, and "light off" has none.
        rest = tokens[i + 1 :]
        outranked = any(word.cue and not word.has("noun") for word in rest)
        return not (token.has("noun") and token.cue and outranked) or rest[0].has(
            "determiner"
        )
    before = tokens[i - 1]
    if before.has("narrating") or token.has("auxiliary"):
        return False
    if token.has("noun", "adjective"):
        return before.has(
            "negation", "infinitive", "subject", "filler", "polite", "question"
        )
    return not before.has("determiner", "copula")


def _find_cue(
    language: Language, tokens: list[Token], verbs: list[int], start: int
) -> str | None:
    """Return the direction of the word that most likely gives the clause its own."""
    candidates = []
    for i, token in enumerate(tokens):
        if token.cue is None or (token.has("noun") and i not in verbs):
            continue
        leads = i == start or (i - 1 in verbs and tokens[i - 1].cue is None)
        following = tokens[i + 1] if i + 1 < len(tokens) else NOTHING
        if token.has("locative") and following.has("determiner") and not leads:
            continue
        # The halves of "shut the radio off" mean more than the first alone.
        if verbs and i > verbs[0] and (cue := language.cue(tokens[verbs[0]], token)):
            return cue
        weak = token.has("locative", "comparative") and not leads
        candidates.append((not (leads or i in verbs), weak, i))
    return tokens[min(candidates)[-1]].cue if candidates else None


def _withdraws(opener: Token, following: Clause | None) -> bool:
    """Tell "the lamp, sorry, the fan" from "the lamp; actually, the fan too"."""
    if following is None:
        return True
    adds = following.continues or following.mood in {Mood.REMARK, Mood.QUESTION}
    return not (opener.has("correction") and adds)


def _withdrawn(clause: Clause) -> Clause:
    return replace(clause, mood=Mood.NEGATED) if clause.mood is Mood.COMMAND else clause


def _in_context(
    clause: Clause, opener: Token, earlier: list[Clause], *, corrects: bool
) -> Clause:
    """Let the word that opens a clause, and the clause before it, have their say."""
    previous = earlier[-1] if earlier else None
    bare = not (clause.has_verb or clause.cue or clause.amounts)
    spares = opener.has("exception") or (
        opener.has("contrast") and bare and bool(previous and previous.has("all"))
    )
    if spares and previous and not clause.has_verb:
        return replace(clause, mood=Mood.EXCEPTION, cue=None)
    if opener.has("exception") and opener.has("negation"):
        return replace(clause, mood=Mood.NEGATED)
    if opener.has("condition"):
        if previous and previous.mood is Mood.QUESTION:
            return replace(clause, mood=Mood.QUESTION)
        return replace(
            clause,
            mood=Mood.COMMAND
            if clause.has_verb and clause.mood is not Mood.NEGATED
            else Mood.REMARK,
        )
    if previous is None or clause.mood is not Mood.COMMAND or clause.has("polite"):
        return clause
    if corrects:
        return clause if clause.has_verb else leaning_on(clause, previous)
    if opener.text in {".", "!", "?"} or opener.has("reason"):
        return clause
    shares = opener.has("shares")
    if clause.has_verb:
        # "Did you lock the door and turn off the light?" is all question.
        spills = (
            previous.cue if previous.mood is not Mood.REMARK else previous.has("intent")
        )
        return (
            replace(clause, mood=previous.mood)
            if shares and spills and previous.mood is not Mood.EXCEPTION
            else clause
        )
    if previous.mood is not Mood.COMMAND and not (shares or bare):
        return clause
    return replace(leaning_on(clause, previous), mood=previous.mood)


def leaning_on(clause: Clause, other: Clause) -> Clause:
    """Give "and the fan" the verb and the value that it leaves out."""
    if clause.cue or any(amount.marked for amount in clause.amounts):
        return clause
    values = tuple(amount for amount in other.amounts if amount.marked)
    return replace(
        clause, cue=other.cue, amounts=clause.amounts + values, elliptic=True
    )


def _share_backwards(clauses: list[Clause]) -> list[Clause]:
    """Give "the lamp" in "the lamp and the fan off" the end of the sentence."""
    for i in range(len(clauses) - 2, -1, -1):
        clause, following = clauses[i], clauses[i + 1]
        if clause.mood is not Mood.COMMAND or following.has_verb:
            continue
        if following.mood is Mood.COMMAND:
            clauses[i] = leaning_on(clause, following)
        elif following.mood in {Mood.QUESTION, Mood.REMARK} and not (
            clause.has_verb or clause.cue or clause.amounts
        ):
            clauses[i] = replace(clause, mood=following.mood)
    return clauses
