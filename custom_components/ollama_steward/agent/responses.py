"""Telling the user what a script gave back."""

from collections.abc import Iterator, Mapping

from ..gate.plan import Outcome
from ..model.messages import Message, Offer, Reply
from ..speech.text import as_number, one_line
from .entity_ids import without_ids
from .profile import Profile
from .prompt import result_message
from .prose import tells_of_the_home
from .turn import Turn

_LONGEST_SPOKEN = 400
_UNIT_SIGNS = frozenset("$£€¥%°")


def plain_response(outcome: Outcome) -> str:
    """Return a response as it is: its one sentence, or its keys and values."""
    values = list((outcome.response or {}).values())
    if is_a_sentence(outcome):
        return one_line(values[0], _LONGEST_SPOKEN)
    return (
        one_line(
            f"{outcome.action.entity.name}: {', '.join(_flat(outcome.response))}",
            _LONGEST_SPOKEN,
        )
        + "."
    )


def is_a_sentence(outcome: Outcome) -> bool:
    """Tell whether the script has worded its answer itself."""
    first, *others = (outcome.response or {}).values()
    return not others and isinstance(first, str) and len(first.split()) > 2  # noqa: PLR2004


async def async_worded_response(
    turn: Turn, profile: Profile, prefix: list[Message], outcome: Outcome, sentence: str
) -> str:
    """Have the model answer from a response. It may only speak."""
    result = ", ".join(_flat(outcome.response))
    message = result_message(outcome.action.entity.name, result, sentence)
    reply = Reply()
    turn.usage.model_calls += 1
    async for _ in profile.dialect.async_stream(
        prefix, (), [message], Offer(last=True), reply
    ):
        pass
    turn.usage.prompt_tokens += reply.prompt_tokens
    turn.usage.output_tokens += reply.output_tokens

    def figures(text: str) -> set[float | None]:
        return set(map(as_number, turn.view.language.words(text))) - {None}

    # A small model may leave out the answer, or make up a figure or a unit.
    content = turn.view.language.content
    news = content(result) - content(sentence)
    given, told = figures(result), figures(reply.text)
    faithful = (
        bool(given & told) and told <= given | figures(sentence)
        if given
        else not profile.tight or not news.isdisjoint(content(reply.text))
    )
    faithful = faithful and set(reply.text) & _UNIT_SIGNS <= set(result)
    text = without_ids(reply.text)
    faithful = faithful and not tells_of_the_home(turn.view, text)
    return text if text and faithful else plain_response(outcome)


def _flat(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _flat(inner, str(name).replace("_", " "))
    elif isinstance(value, list):
        for position, inner in enumerate(value):
            yield from _flat(inner, "" if position else key)
    else:
        yield f"{key} {value}".strip()
