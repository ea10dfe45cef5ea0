"""Sentences that lean on the last turn."""

from dataclasses import replace

from ..language.clause import Clause, Mood
from ..language.neighbours import leaning_on
from .said import Said, is_value_word


def following_up(clause: Clause, last: Said) -> Clause:
    """Give "and the hall too" the verb, the value and the mood of the last turn."""
    own_value = any(
        is_value_word(clause.tokens[i].text, last.language)
        for i in clause.nouns
        if not clause.tokens[i].is_number and not clause.tokens[i].has("name")
    )
    leans = clause.continues or clause.has("other")
    # "And the hall?" asks again, but after an order it is no order.
    asks_again = last.clause.mood is Mood.QUESTION and not clause.has("question")
    fitting = clause.mood is Mood.COMMAND or (
        clause.mood is Mood.QUESTION and asks_again
    )
    has_subject = clause.nouns or clause.has("repeat", "other")
    if not (leans and fitting and has_subject) or clause.cue or own_value:
        return clause
    values = [
        token
        for token in last.clause.tokens
        if token.text in last.phrases
        and is_value_word(token.text, last.language)
        and not token.is_number
    ]
    leaning = leaning_on(clause, last.clause)
    if last.clause.mood is Mood.QUESTION:
        hinting = [
            token
            for token in last.clause.tokens
            if token.has("attribute") or last.language.hints(token.text)
        ]
        nouns = (
            *clause.nouns,
            *range(len(clause.tokens), len(clause.tokens) + len(hinting)),
        )
        return replace(
            leaning, mood=Mood.QUESTION, tokens=(*clause.tokens, *hinting), nouns=nouns
        )
    return replace(leaning, mood=Mood.COMMAND, tokens=(*clause.tokens, *values))
