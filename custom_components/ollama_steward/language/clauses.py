"""Reading a sentence: its clauses, and what each one asks for.

This is a shallow reader. It knows nothing of devices, and only has to tell an
order from a question, a remark or a negation, and find the verb and numbers.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from .amounts import amounts, gives_a_time
from .brackets import close_brackets
from .clause import Clause, Mood, time_in
from .language import NOTHING, Language, Token
from .neighbours import (
    as_condition,
    in_context,
    negate_backwards,
    share_backwards,
    share_times,
    spare_forwards,
    withdrawn,
    withdraws,
)
from .segments import Segment, segments
from .timed_tokens import timed_tokens
from .word_order import arranged, tells


def read_clauses(
    language: Language, pieces: Sequence[str], names: Collection[int] = ()
) -> list[Clause]:
    """Read a sentence. The words at `names` are taken as names, never as grammar."""
    tokens = timed_tokens(language, pieces, names)
    clauses: list[Clause] = []
    corrects = False
    stretches = list(segments(tokens, language.grammar))
    if language.grammar.final_verb:
        stretches = close_brackets(language, stretches)
    for segment in stretches:
        corrects = corrects or (segment.opener.has("retraction") and bool(clauses))
        clause = None
        if not all(word.has("filler") for word in segment.words):
            clause = _read(language, segment)
        if corrects and withdraws(segment.opener, clause):
            clauses = [withdrawn(earlier) for earlier in clauses]
        if clause:
            clauses[-1:] = [as_condition(last, segment.opener) for last in clauses[-1:]]
            clauses.append(
                in_context(clause, segment.opener, clauses, corrects=corrects)
            )
            corrects = False

    # A time or a condition governs the whole sentence, wherever it stands.
    later = any(clause.later for clause in clauses)
    conditional = any(clause.mood is Mood.CONDITION for clause in clauses) or any(
        token.has("condition") for token in tokens
    )
    held = {id(token) for clause in clauses for token in clause.tokens}
    stray = time_in([token for token in tokens if id(token) not in held])
    if language.grammar.negation_after:
        clauses = negate_backwards(clauses)
    if language.grammar.final_verb:
        clauses = spare_forwards(clauses)
    return [
        replace(
            clause, cue=_sense(language, clause), later=later, conditional=conditional
        )
        for clause in share_times(share_backwards(clauses), stray)
    ]


def _sense(language: Language, clause: Clause) -> str | None:
    """Return the cue for the kind of device named: one verb may be "on" and "open"."""
    for i in reversed(clause.nouns if language.senses else ()):
        if sorts := language.sorts(language.stem(clause.tokens[i].text)):
            senses = (cues for sort, cues in language.senses.items() if sort in sorts)
            return next(senses, {}).get(clause.cue or "", clause.cue)
    return clause.cue


def _read(language: Language, segment: Segment) -> Clause:
    tokens = arranged(language, segment.words)
    lead = [token.has("filler", "polite") for token in tokens]
    start = lead.index(False) if False in lead else len(tokens) - 1
    polite = any(token.has("polite") for token in tokens[: start + 1])
    verbs = [i for i in range(start, len(tokens)) if _is_verb(tokens, i, start)]
    cue = _find_cue(language, tokens, verbs, start)
    asked = segment.closer.text == "?" and not polite
    mood = _mood(tokens[start:], [i - start for i in verbs], asked=asked, polite=polite)
    if (
        mood is Mood.COMMAND
        and verbs
        and tells(language, tokens[start:], verbs[0] - start)
        and not (polite or any(token.has("wish") for token in tokens))
    ):
        mood = Mood.QUESTION if asked else Mood.REMARK
    elif (
        language.grammar.subject_after_verb and not asked and _is_second(tokens, start)
    ):
        mood = Mood.REMARK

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
        governs = (
            language.grammar.negation_after or not verbs or negations[0] < verbs[0]
        )
        if governs and not describes:
            mood = Mood.NEGATED
    # "The light is on" gives a state, not a direction.
    if mood is Mood.REMARK and not (verbs or tokens[start].has("keep")):
        cue = None

    timed = mood is not Mood.REMARK and gives_a_time(tokens)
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
        when=time_in(tokens),
        opener=segment.opener,
        continues=segment.opener.has("conjunction")
        or any(token.has("likewise") for token in tokens),
    )


def _is_second(tokens: list[Token], start: int) -> bool:
    """Tell "gestern war es an", where a time comes first, from "war es an"."""
    verb = tokens[start]
    return bool(start and tokens[start - 1].when) and verb.has("copula", "past")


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
        if (
            verbs
            and token.has("particle")
            and token.has("separable")
            and (cue := language.cue(tokens[verbs[0]], token))
        ):
            return cue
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
