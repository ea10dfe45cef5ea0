"""Reading a small model's mind from the odds of its first word.

Its own first choice is often a word that the schema forbids ("mark", "water"). It
then falls to "say" or "when", though it gave those almost no chance. So whether it
heard an order is taken from the odds, apart from which order that is.
"""

from dataclasses import replace

from ..model.messages import Offer, Reply
from ..words.checks import unexplained
from ..words.parts import Role
from ..words.reading import Reading
from .offers import LATER

# The odds of "say" from which it is believed, by what the sentence looks like.
_AFTER_AN_ORDER = 0.6
_AFTER_A_WIDER_QUESTION = 0.4
_AFTER_A_REMARK = 0.3
_LATER = 0.15
_GUESS = 0.6


def second_offer(reading: Reading, offer: Offer, reply: Reply) -> Offer | None:
    """Return the offer to choose from again, unless the reply is to be believed."""
    put_off = any(call.arguments.get("when") == LATER for call in reply.calls)
    if put_off and (reading.has("later") or _odds(reply, "when") >= _LATER):
        return None
    if not put_off and (reply.calls or _odds(reply, "say") >= _believed_from(reading)):
        return None
    shapes = [
        each
        for each in offer.shapes
        if each.arguments.get("when") != {"const": LATER}
        and (put_off or "const" in each.arguments.get("device", ()))
    ]
    if not reading.only_asks and _odds(reply, "read") < _odds(reply, "say"):
        shapes = [each for each in shapes if each.tool != "read"]
    narrowed = replace(offer, shapes=shapes, must_call=True)
    return narrowed if shapes or offer.slots else None


def confidence(reading: Reading, reply: Reply, *, pressed: bool) -> float:
    """Return how sure the model is that it heard an order, and for that time."""
    is_now = not any(call.arguments.get("when") for call in reply.calls)
    sure = 1 - _odds(reply, "say", "read", *(["when"] if is_now else []))
    return (
        min(sure, _GUESS) if pressed and not _is_worded_as_an_order(reading) else sure
    )


def _is_worded_as_an_order(reading: Reading) -> bool:
    return any(part.acts or part.has("set", "polite") for part in reading.orders)


def _believed_from(reading: Reading) -> float:
    if reading.only_asks:
        parts = reading.in_role(Role.QUESTION)
        if reading.has("advice"):
            return 0
        wider = any(unexplained(p, next(iter(p.candidates), None)) for p in parts)
        return _AFTER_A_WIDER_QUESTION if wider else _AFTER_AN_ORDER
    if reading.has("reported", "negation"):
        return 0
    has_title = reading.has("free")
    plain = _is_worded_as_an_order(reading) and not (
        has_title and reading.has("verb:play")
    )
    return _AFTER_AN_ORDER if plain else _AFTER_A_REMARK


def _odds(reply: Reply, *words: str) -> float:
    return sum(
        odds
        for word, odds in reply.first_words.items()
        if word.strip().lower() in words
    )
