"""Reading the answer to a question that an automation asked."""

import re

from ..language.answers import Answer, read_answer
from ..language.clause import Mood
from .device import Device
from .mending import async_read_request
from .reading import Before, read_as_written
from .request import Part, Request
from .view import HomeView

_LONGEST_PROMPT = 1500
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


async def async_read_prompted(view: HomeView, text: str, prompt: str) -> Request:
    """Read the answer in a conversation that an automation began with a prompt.

    A yes makes an order of each change that the prompt names. Any other answer
    stands by itself, but its "it" and "them" are the prompt's devices.
    """
    offered: list[Part] = []
    named: list[Device] = []
    for sentence in _SENTENCE_END.split(prompt[:_LONGEST_PROMPT]):
        request = read_as_written(view, sentence, named)
        named = request.named or named
        tokens = view.language.tokens(view.language.words(sentence))
        conditional = any(token.has("condition") for token in tokens)
        offered += [
            part.with_clause(mood=Mood.COMMAND, conditional=conditional)
            for part in request.parts
            if part.devices
            and part.clause.cue
            and not (
                part.spares or part.clause.checks_a_state or part.mood is Mood.CONDITION
            )
        ]
    if read_answer(view.language, text) is Answer.YES:
        # The words around the change are the automation's, and say nothing more.
        return Request(text, tuple(map(_without_unread, offered)))
    return await async_read_request(view, text, Before(named))


def _without_unread(part: Part) -> Part:
    clause = part.clause
    nouns = tuple(
        i for i in clause.nouns if clause.tokens[i].text not in part.said.unread
    )
    return part.with_clause(nouns=nouns)
