"""What the clauses of a sentence lend to, and take back from, one another."""

from dataclasses import replace

from .clause import Clause, Mood
from .language import Token
from .when import NO_TIME, When


def withdraws(opener: Token, following: Clause | None) -> bool:
    """Tell "the lamp, sorry, the fan" from "the lamp; actually, the fan too"."""
    if following is None:
        return True
    adds = following.continues or following.mood in {Mood.REMARK, Mood.QUESTION}
    return not (opener.has("correction") and adds)


def withdrawn(clause: Clause) -> Clause:
    """Return an order as one that must not be carried out."""
    return replace(clause, mood=Mood.NEGATED) if clause.mood is Mood.COMMAND else clause


def in_context(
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
    if opener.has("condition") or (previous and previous.mood is Mood.CONDITION):
        return _near_a_condition(clause, opener, previous)
    if previous and previous.tokens[-1].has("quoting") and clause.mood is Mood.COMMAND:
        return replace(clause, mood=Mood.REMARK)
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
        # The verb that ends "别把灯和风扇关掉" is also that of the first half.
        spills = spills or (clause.has("fronted") and not previous.has_verb)
        return (
            replace(clause, mood=previous.mood)
            if shares and spills and previous.mood is not Mood.EXCEPTION
            else clause
        )
    if previous.mood is not Mood.COMMAND and not (shares or bare):
        return clause
    return replace(leaning_on(clause, previous), mood=previous.mood)


def _near_a_condition(clause: Clause, opener: Token, previous: Clause | None) -> Clause:
    """Tell a condition, or more of one, from the order that it governs."""
    if previous and previous.mood is Mood.QUESTION:
        # "Tell me if it is open" goes on asking.
        return replace(clause, mood=Mood.QUESTION)
    lead = next(token for token in clause.tokens if not token.has("filler"))
    orders = lead.has("verb", "polite") or (lead.cue and not lead.has("noun"))
    if (clause.has_verb and orders) or not opener.has("condition", "shares", "or"):
        return clause
    cues = [token.cue for token in clause.tokens if token.cue and not token.has("noun")]
    return replace(clause, mood=Mood.CONDITION, cue=cues[-1] if cues else None)


def as_condition(clause: Clause, following: Token) -> Clause:
    """Make a condition of the question in "is it open? If so, close it"."""
    answers = following.has("otherwise") or (
        following.has("condition") and following.has("so")
    )
    return (
        replace(clause, mood=Mood.CONDITION)
        if answers and clause.mood is Mood.QUESTION
        else clause
    )


def leaning_on(clause: Clause, other: Clause) -> Clause:
    """Give "and the fan" the verb and the value that it leaves out."""
    if clause.cue or any(amount.marked for amount in clause.amounts):
        return clause
    values = tuple(amount for amount in other.amounts if amount.marked)
    return replace(
        clause, cue=other.cue, amounts=clause.amounts + values, elliptic=True
    )


def share_backwards(clauses: list[Clause]) -> list[Clause]:
    """Give "the lamp" in "the lamp and the fan off" the end of the sentence."""
    for i in range(len(clauses) - 2, -1, -1):
        clause, following = clauses[i], clauses[i + 1]
        # A verb that came last closes the list before it.
        closes = (
            following.has("fronted")
            and not clause.has_verb
            and (
                following.opener.has("shares")
                or (following.opener.text == "," and clause.has("determiner"))
            )
        )
        if clause.mood is not Mood.COMMAND or (following.has_verb and not closes):
            continue
        if following.mood is Mood.COMMAND:
            clauses[i] = leaning_on(clause, following)
        elif following.mood in {Mood.QUESTION, Mood.REMARK} and not (
            clause.has_verb or clause.cue or clause.amounts
        ):
            clauses[i] = replace(clause, mood=following.mood)
    return clauses


def negate_backwards(clauses: list[Clause]) -> list[Clause]:
    """Let the end of "mach das Licht und den Lüfter nicht an" deny all of it."""
    for i in range(len(clauses) - 2, -1, -1):
        clause, following = clauses[i], clauses[i + 1]
        opener = following.opener
        if following.mood is not Mood.NEGATED or opener.text in {".", "!", "?"}:
            continue
        unfinished = not (clause.cue or clause.amounts)
        # In "und nicht die Tür", the negation has an object of its own.
        shared = (
            opener.has("shares")
            and not (following.has_verb or clause.has("particle"))
            and not following.tokens[0].has("negation")
        )
        if (
            unfinished
            or shared
            or not (
                following.nouns
                or following.has_verb
                or following.has("pronoun", "all", "slightly", "here", "common")
            )
        ):
            clauses[i] = withdrawn(clause)
    return clauses


def spare_forwards(clauses: list[Clause]) -> list[Clause]:
    """Read an exception that comes first, or that holds the verb."""
    for i, clause in enumerate(clauses):
        if clause.opener.has("exception") and clause.mood is Mood.COMMAND:
            if clause.has_verb or clause.cue:
                # Where the exception ends and the order begins is a guess.
                return [replace(each, hedged=True) for each in clauses]
            clauses[i] = replace(clause, mood=Mood.EXCEPTION)
    return clauses


def share_times(clauses: list[Clause], stray: When) -> list[Clause]:
    """Give an order with no time that of a neighbour, unless it says "now"."""
    orders = [i for i, clause in enumerate(clauses) if clause.mood is Mood.COMMAND]
    shared = []
    for i, clause in enumerate(clauses):
        when = clause.when
        if i in orders and not (when or clause.has("now")):
            before = [j for j in orders if j < i and clauses[j].when]
            # "Do this, then that in an hour" begins at once.
            after = [
                j
                for j in orders
                if j > i and clauses[j].when and not clauses[j].opener.has("sequence")
            ]
            leads = [
                j for j in before if clauses[j].tokens[0].when or not clause.has_verb
            ]
            when = next((clauses[j].when for j in (*leads[-1:], *after)), NO_TIME)
        shared.append(replace(clause, when=stray | when))
    return shared
