"""What is on a list. Items are other people's text: data, never an order."""

from collections.abc import Sequence
from datetime import time
from typing import Any

from homeassistant.util import dt as dt_util

from ..home.device import Device
from ..home.moments import period
from ..home.queries import async_query
from ..home.request import Part
from ..home.view import HomeView
from ..language.spoken_time import spoken_day
from ..language.text import one_line
from ..language.when import When
from .fact import Fact, keywords, listed, wants_yes_or_no, yes_or_no

_MOST_LISTS = 5

type _Item = dict[str, Any]


async def async_list_fact(
    view: HomeView, part: Part, lists: Sequence[Device], *, only_if_found: bool = False
) -> Fact | None:
    """Answer a question about some lists."""
    language, clause = view.language, part.clause
    sought = keywords(part) - {word for device in lists for word in device.words}
    done = clause.has("finished") and not clause.has("negation", "denial")
    held = {
        device: (await async_query(view, device, "get_items"))["items"]
        for device in lists[:_MOST_LISTS]
    }
    overlaps = [
        (len(sought & language.content(item["summary"])), device, item)
        for device, items in held.items()
        for item in items
    ]
    best = max((overlap for overlap, _, _ in overlaps), default=0)
    if best:
        found = [
            (device, item) for overlap, device, item in overlaps if overlap == best
        ]
        text = " ".join(
            language.say(
                f"list.{item['status']}",
                item=_item(view, item, whole=True),
                name=device.name,
            )
            for device, item in found[:_MOST_LISTS]
        )
        if wants_yes_or_no(part) and best == len(sought):
            finished = all(item["status"] == "completed" for _, item in found)
            text = yes_or_no(
                language,
                text,
                holds=finished
                is (
                    done
                    or (clause.has("earlier") and not clause.has("locative", "goal"))
                ),
            )
        return Fact(text, exact=best == len(sought))
    if only_if_found:
        return None

    status = "completed" if done else "needs_action"
    shown = {
        d: [i for i in items if i["status"] == status] for d, items in held.items()
    }
    span = period(view.hass, clause.when, past=False)
    if "overdue" in language.topics(clause.text):
        span = period(view.hass, When(day=-1), past=True)
    dated = span and any(item.get("due") for items in shown.values() for item in items)
    if span and dated:
        last = (
            span.end.isoformat()[:10]
            if span.end.time() == time()
            else span.end.isoformat()
        )
        shown = {
            d: [i for i in items if i.get("due", last) < last]
            for d, items in shown.items()
        }
    key = "list.done" if done else "list.due" if dated else "list.open"
    text = " ".join(
        language.counted(
            key,
            len(items),
            name=device.name,
            items=listed(language, [_item(view, i) for i in items]),
        )
        if items
        else language.say(f"{key}.none", name=device.name)
        for device, items in shown.items()
    )
    if wants_yes_or_no(part) and sought:
        words = " ".join(
            word for word in clause.text.split() if language.stem(word) in sought
        )
        text = f"{language.say('list.missing', item=words)} {text}"
    elif wants_yes_or_no(part) and "empty" not in language.topics(clause.text):
        text = yes_or_no(language, text, holds=any(shown.values()))
    return Fact(text, exact=not sought)


def _item(view: HomeView, item: _Item, *, whole: bool = False) -> str:
    details = (
        [one_line(item["description"])] if whole and item.get("description") else []
    )
    if due := dt_util.parse_datetime(item.get("due") or ""):
        day = spoken_day(
            view.language, dt_util.as_local(due).date(), dt_util.now().date()
        )
        details.append(view.language.say("list.due_on", day=day))
    return one_line(item["summary"]) + "".join(f" ({detail})" for detail in details)
