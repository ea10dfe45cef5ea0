"""Reading the answer to a question that an automation asked."""

import re

from ..language.answers import Answer, read_answer
from ..language.clause import Mood
from ..language.language import Language, Token
from .choosing import Fit
from .device import Device
from .mending import async_read_request
from .reading import Before, read_parts
from .request import Part, Request
from .view import HomeView

_LONGEST_PROMPT = 1500
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


async def async_read_prompted(view: HomeView, text: str, prompt: str) -> Request:
    """Read the answer in a conversation that an automation began with a prompt.

    A yes makes an order of each change that the prompt names, and a no turns them
    down. Any other answer stands by itself, but its "it" and "them" are the
    prompt's devices.
    """
    offered: list[Part] = []
    named: list[Device] = []
    orders: list[str] = []
    for sentence in _SENTENCE_END.split(prompt[:_LONGEST_PROMPT]):
        pieces = _as_an_order(view.language, sentence)
        request = Request(sentence, tuple(read_parts(view, pieces, Before(named))))
        named = request.named or named
        tokens = view.language.tokens(view.language.words(sentence))
        conditional = any(token.has("condition", "otherwise") for token in tokens)
        changes = [
            part.with_clause(mood=Mood.COMMAND, conditional=conditional)
            for part in request.parts
            if part.devices
            and (part.clause.cue or (part.orders and part.clause.has_verb))
            and not (
                part.spares or part.clause.checks_a_state or part.mood is Mood.CONDITION
            )
        ]
        offered += changes
        orders += pieces if changes else []
    answer = read_answer(view.language, text)
    # What hangs on a condition may be what the prompt wants done after a no.
    if (
        answer is Answer.NO
        and offered
        and not any(p.clause.conditional for p in offered)
    ):
        return Request(text, tuple(p.with_clause(mood=Mood.NEGATED) for p in offered))
    if answer is Answer.YES:
        if any(part.fit is Fit.AMBIGUOUS for part in offered):
            # After "which one?" the request is read again, and the prompt is gone.
            text = " ".join(orders)
        # The words around the change are the automation's, and say nothing more.
        return Request(text, tuple(map(_without_unread, offered)))
    return await async_read_request(view, text, Before(named))


def _as_an_order(language: Language, sentence: str) -> list[str]:
    """Drop "shall I", after which "switch" would read as the name of a device."""
    kept: list[Token] = []
    for token in language.tokens(language.pieces(sentence)):
        if token.has("myself") and kept and kept[-1].has("question", "auxiliary"):
            kept.pop()
        else:
            kept.append(token)
    return [word for token in kept for word in token.text.split()]


def _without_unread(part: Part) -> Part:
    clause = part.clause
    nouns = tuple(
        i for i in clause.nouns if clause.tokens[i].text not in part.said.unread
    )
    return part.with_clause(nouns=nouns)
