"""The journal and the turns that made no plan, as one list for one user."""

from dataclasses import dataclass, field, replace
from operator import attrgetter

from homeassistant.auth.permissions.const import POLICY_READ

from ..agent.turn_log import TURN_LOG, LoggedTurn
from ..gate.journal import Entry, id_of
from ..gate.plan import WORKED, Source
from ..gate.telling import DOMAIN as SAY
from ..home.pacing import paced
from .command import Call, Data

_STATUS = {
    "ask": "asks",
    "ask_code": "asks",
    "ask_pin": "pin",
    "ask_phone": "phone",
    "refuse": "refused",
    "declined": "cancelled",
    "cancelled": "cancelled",
    "unanswered": "unanswered",
    "expired": "unanswered",
    "wrong_pin": "wrong_pin",
}
_QUESTIONS = frozenset({"asks", "pin", "phone"})
_SOURCES: dict[str, str] = {
    Source.SENTENCE: "match",
    Source.OWNER_SENTENCE: "match",
    Source.WORDS: "match",
    Source.ROUTINE: "match",
}
_WAITS = ("at", "after", "rule")


@dataclass(frozen=True, kw_only=True)
class Item:
    """One line of the timeline. A question and its end are one item."""

    id: str
    time: str
    user_id: str | None
    area_id: str | None
    sentence: str
    speech: str
    status: str
    source: str
    seconds: float | None
    asked: bool = False
    understood: str = ""
    reasons: tuple[str, ...] = ()
    actions: list[Data] = field(default_factory=list)


async def async_timeline(call: Call) -> list[Item]:
    """Return what the user may see of an agent's doings, the newest first."""
    reads_all = call.user.permissions.access_all_entities(POLICY_READ)
    items: list[Item] = []
    questions: dict[str, int] = {}
    async for entry in paced(reversed(call.agent.steward.gate.entries())):
        if not call.may_see(entry["user_id"]) or not (reads_all or _reads(call, entry)):
            continue
        item, place = _of_entry(entry), questions.pop(entry["plan_id"], len(items))
        if place < len(items):
            first = items[place]
            items[place] = replace(
                item, time=first.time, seconds=first.seconds, asked=True
            )
        else:
            items.append(item)
        if item.status in _QUESTIONS:
            questions[entry["plan_id"]] = place
    # An answer to the household may tell of any entity.
    items += [
        _of_turn(turn)
        for turn in call.hass.data.get(TURN_LOG, ())
        if turn.agent_id == call.agent.entity_id
        and (turn.user_id == call.user.id or (reads_all and call.may_see(turn.user_id)))
    ]
    return sorted(items, key=attrgetter("time"))[::-1]


def _reads(call: Call, entry: Entry) -> bool:
    entity_ids = (action["entity_id"] for action in entry["actions"])
    return all(each.startswith(f"{SAY}.") or call.may_read(each) for each in entity_ids)


def _of_entry(entry: Entry) -> Item:
    status, actions = _status(entry), entry["actions"]
    return Item(
        id=id_of(entry),
        time=entry["time"],
        user_id=entry["user_id"],
        area_id=entry["area_id"],
        sentence=entry["sentence"],
        speech=entry["speech"],
        status=status,
        source=source_of(entry["source"]),
        seconds=entry.get("seconds"),
        asked=status in _QUESTIONS,
        understood=entry.get("understood") or ", ".join(a["name"] for a in actions),
        reasons=tuple(entry["reasons"]),
        actions=actions,
    )


def source_of(source: str) -> str:
    """Return who chose a plan's actions. All kinds of whole match are one."""
    return _SOURCES.get(source, source)


def _status(entry: Entry) -> str:
    if status := _STATUS.get(entry["decision"]):
        return status
    actions = entry["actions"]
    if any(action["outcome"] not in {None, *WORKED} for action in actions):
        return "failed"
    if any(action["outcome"] for action in actions):
        return "done"
    waits = any(key in action for action in actions for key in _WAITS)
    return "scheduled" if waits else "no_plan"


def _of_turn(turn: LoggedTurn) -> Item:
    return Item(
        id=f"turn@{turn.time}",
        time=turn.time,
        user_id=turn.user_id,
        area_id=turn.area_id,
        sentence=turn.sentence,
        speech=turn.speech,
        status="failed" if turn.problems else "no_plan",
        source="model" if turn.used_model else "match",
        seconds=turn.seconds,
        reasons=turn.problems,
    )
