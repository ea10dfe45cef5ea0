"""The Activity view: the timeline, its chart, and undo."""

from collections.abc import Callable, Mapping
from statistics import median

from homeassistant.exceptions import Unauthorized
import probatio

from ..agent.phrasebook import async_get_phrasebook
from ..gate.journal import id_of
from ..gate.plan import Plan, Source
from ..gate.undo import reverse
from .command import Call, Data, command, failure
from .paging import PAGED, matches, page_of
from .timeline import Item, async_timeline

GROUNDS = frozenset({"sensitive", "wide", "doubtful", "repeats", "always_ask"})
_CHARTED = 40
_SAMPLED = 20
_MOST_CURES = 3
_FILTERS: dict[str, Callable[[Item], bool]] = {
    "all": lambda _: True,
    "changed": lambda item: item.status in {"done", "scheduled"},
    "asked": lambda item: item.asked,
    "trouble": lambda item: (
        item.status in {"refused", "failed", "wrong_pin"}
        or any(action["refused"] for action in item.actions)
    ),
    "no_plan": lambda item: item.status == "no_plan",
}
_CURED_IN_ACCESS = frozenset(
    {"not_allowed", "member_not_allowed", "read_only", "hidden"}
)
_CURED_IN_SETTINGS = frozenset(
    {"no_recipient", "wrong_satellite", "pin_locked", "no_pin", "no_phone"}
)


@command(
    "activity",
    {**PAGED, probatio.Optional("filter", default="all"): probatio.In(list(_FILTERS))},
)
async def ws_list(call: Call) -> Data:
    """Return a page of the timeline, and the chart of all of it."""
    items, passes = await async_timeline(call), _FILTERS[call.data["filter"]]
    found = [
        item
        for item in items
        if passes(item) and matches(call, item.sentence, item.understood, item.speech)
    ]
    shown, place = page_of(call, found)
    names = await call.async_user_names()
    rows = [_row(call, item, names) for item in shown]
    return {"rows": rows, **place, "chart": _chart(items)}


@command("activity/undo", {probatio.Required("row_id"): str}, changes=True)
async def ws_undo(call: Call) -> Data:
    """Take an entry's changes back, as the user who asks now, through the gate."""
    gate, row_id = call.agent.steward.gate, call.data["row_id"]
    entry = next((each for each in gate.entries() if id_of(each) == row_id), None)
    if entry and not call.may_see(entry["user_id"]):
        raise Unauthorized
    if entry is None or (outcomes := gate.journal.changes.get(row_id)) is None:
        raise failure("gone")
    actions, remarks = reverse(call.view, outcomes)
    if actions:
        plan = Plan(tuple(actions), Source.UNDO, "")
        if (report := await gate.async_submit_silently(call.view, plan)) is None:
            raise failure("needs_consent")
        remarks.insert(0, report.speech)
        (await async_get_phrasebook(call.view.hass)).remove(
            lambda phrase: (
                phrase.sentence == entry["sentence"]
                and phrase.owner in {None, entry["user_id"]}
            )
        )
    return {"speech": " ".join(remarks) or call.view.language.say("nothing_to_undo")}


def _row(call: Call, item: Item, names: Mapping[str | None, str]) -> Data:
    area = call.view.catalogue.places.get(item.area_id or "")
    changes = call.agent.steward.gate.journal.changes
    # Looking an entry up would count as its use, and keep it past newer ones.
    outcomes = dict(changes.items()).get(item.id, [])
    return {
        "id": item.id,
        "time": item.time,
        "user": item.user_id and names.get(item.user_id, ""),
        "area": area.name if area else None,
        "sentence": item.sentence,
        "understood": item.understood,
        "speech": item.speech,
        "status": item.status,
        "source": item.source,
        "seconds": item.seconds,
        "grounds": [reason for reason in item.reasons if reason in GROUNDS],
        "can_undo": bool(reverse(call.view, outcomes[:_SAMPLED])[0]),
        "cures": _cures(call, item) if call.user.is_admin else [],
    }


def _cures(call: Call, item: Item) -> list[Data]:
    """Return where an administrator can lift what stood in the way."""
    barred = {
        action["entity_id"]: action["name"]
        for action in item.actions
        if action["refused"] in _CURED_IN_ACCESS
    }
    # What has no state is another integration's tool.
    entities = [each for each in barred if call.hass.states.get(each)]
    cures: list[Data] = [
        {"in": "access", "entity_id": entity_id, "name": barred[entity_id]}
        for entity_id in entities[:_MOST_CURES]
    ]
    if "unknown_device" in item.reasons:
        cures.append({"in": "access"})
    if len(entities) < len(barred) or _CURED_IN_SETTINGS.intersection(item.reasons):
        cures.append({"in": "settings"})
    if "switched_off" in item.reasons:
        cures.append({"in": "device"})
    return cures


def _chart(items: list[Item]) -> Data | None:
    turns = [
        (item.seconds, item.source == Source.MODEL)
        for item in items
        if item.seconds is not None
    ][:_CHARTED]
    if not turns:
        return None
    return {
        "turns": [{"seconds": each, "model": model} for each, model in turns[::-1]],
        "median": median(seconds for seconds, _ in turns),
        "without_model": sum(not model for _, model in turns) / len(turns),
    }
