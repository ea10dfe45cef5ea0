"""How a case file writes the values that it wants."""

from datetime import date, datetime
from typing import Any

from homeassistant.helpers import config_validation as cv
import probatio

from ..house.values import word
from .case import OPEN_ITEMS, Told
from .matchers import COMPARISONS, PREVIOUS, START, Holding, Item, Items, Limits, OneOf

_ANY_OTHERS = "..."
_NUMBER = probatio.Any(int, float)
_LIMITS = probatio.Schema(
    {
        **dict.fromkeys(COMPARISONS, probatio.Any(_NUMBER, START, PREVIOUS)),
        "by": probatio.All([_NUMBER], probatio.Length(min=2, max=2)),
    }
)
_ONE_OF = probatio.Schema({"one_of": probatio.All(list, probatio.Length(min=1))})
_HOLDS = probatio.Schema({"holds": cv.string})


def wanted_value(value: Any) -> Any:
    """Convert a mapping that has a matcher's key. Other values stand for themselves."""
    match value:
        case list():
            return list(map(wanted_value, value))
        case {"one_of": _}:
            return OneOf(wanted_value(_ONE_OF(value)["one_of"]))
        case {"holds": _}:
            return Holding(_HOLDS(value)["holds"])
        case dict() if value.keys() & {*COMPARISONS, "by"}:
            return Limits(_LIMITS(value))
    return value


def wanted_state(value: Any) -> Any:
    """Convert a state, in which YAML may have read `on` and `off` as booleans."""
    match wanted := wanted_value(value):
        case OneOf(choices):
            return OneOf([word(c) if isinstance(c, bool) else c for c in choices])
        case Holding() | Limits():
            return wanted
    return word(value)


def wanted_list(entries: Any) -> dict[str, Any]:
    """Return the values of a list that has these open items."""
    entries = cv.ensure_list(entries)
    items = [_item(entry) for entry in entries if entry != _ANY_OTHERS]
    others = _ANY_OTHERS in entries
    return {
        "state": Limits({"min": len(items)}) if others else str(len(items)),
        OPEN_ITEMS: Items(items, others),
    }


def _due(value: Any) -> date:
    text = str(value)
    if ":" not in text:
        return date.fromisoformat(text)
    if (time := datetime.fromisoformat(text)).tzinfo:
        raise probatio.Invalid("the time is local, and names no zone")
    return time


_HOLDS_ALL = probatio.All(cv.ensure_list, [cv.string])
_TOLD = probatio.Schema({probatio.Required("to"): cv.string, "holds": _HOLDS_ALL})
_ENTRY = _TOLD.extend({probatio.Required("start"): _due})


def wanted_told(value: Any) -> Told:
    """Convert a text that must reach someone."""
    told = _TOLD(value)
    return Told(told["to"], tuple(told.get("holds", ())))


def wanted_entry(value: Any) -> Told:
    """Convert an entry that a calendar must be given."""
    entry = _ENTRY(value)
    return Told(entry["to"], tuple(entry.get("holds", ())), entry["start"])


_ITEM = probatio.Schema({"summary": cv.string, "holds": cv.string, "due": _due})


def _item(entry: Any) -> Item:
    item = _ITEM(entry if isinstance(entry, dict) else {"summary": entry})
    if ("summary" in item) == ("holds" in item):
        raise probatio.Invalid("an item has either summary or holds")
    if "holds" in item:
        return Item(Holding(item["holds"]), item.get("due"))
    return Item(item["summary"].strip().casefold(), item.get("due"))
