"""Sparing a small model the tokens that it has no choice about. Each costs time."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.messages import Call, Offer, Shape


def shortened(offer: Offer) -> Offer:
    """Return an offer in which a call is only its action, where that tells all."""
    return replace(
        offer,
        slots=[
            [Shape(shape.tool, {"action": shape.arguments["action"]}) for shape in slot]
            if _action_tells_all(offer, slot)
            else slot
            for slot in offer.slots
        ],
    )


def completed(offer: Offer, calls: Sequence[Call]) -> list[Call]:
    """Return the calls with what `shortened` left out."""
    if len(calls) != len(offer.slots):
        return list(calls)
    return [
        _completed(slot, call) if _action_tells_all(offer, slot) else call
        for slot, call in zip(offer.slots, calls, strict=True)
    ]


def _completed(slot: Sequence[Shape], call: Call) -> Call:
    for shape in slot:
        arguments = {key: schema["const"] for key, schema in shape.arguments.items()}
        if call == Call(shape.tool, {"action": arguments["action"]}):
            return Call(shape.tool, arguments)
    return call


def _action_tells_all(offer: Offer, slot: Sequence[Shape]) -> bool:
    fixed = all(
        "const" in schema for shape in slot for schema in shape.arguments.values()
    )
    actions = {shape.arguments["action"]["const"] for shape in slot}
    # Among several calls, the names tell the model which one it is writing.
    alone = len(offer.slots) == 1 or all(len(each) == 1 for each in offer.slots)
    return fixed and alone and len(actions) == len(slot)
