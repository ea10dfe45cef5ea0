"""What is on a list. Items are other people's text: data, never an order."""

from collections.abc import Sequence
from datetime import time
from typing import Any

from homeassistant.util import dt as dt_util

from ..home.entity import ExposedEntity
from ..home.moments import period
from ..home.pacing import paced
from ..home.queries import async_query
from ..home.view import HomeView
from ..request.requests import Ask, Query
from ..speech.spoken_time import spoken_day
from ..speech.text import one_line
from .wording import MOST_ENTRIES, answered, listed

type _Item = dict[str, Any]


async def async_find_items(
    view: HomeView, lists: Sequence[ExposedEntity], words: str
) -> list[tuple[ExposedEntity, _Item]]:
    """Return the items that hold all of some words."""
    content = view.language.content
    sought = content(words)
    return [
        (entity, item)
        for entity in lists
        async for item in paced((await async_query(view, entity, "get_items"))["items"])
        if sought <= content(item["summary"])
    ]


async def async_items(
    view: HomeView, query: Query, lists: Sequence[ExposedEntity]
) -> str:
    """Answer a question about some lists."""
    language, asked = view.language, query.test.value if query.test else None
    done = asked == "done" and not (query.test and query.test.negated)
    if query.sought and (found := await async_find_items(view, lists, query.sought)):
        text = " ".join(
            language.say(
                f"list.{item['status']}",
                item=_item(view, item, whole=True),
                name=entity.name,
            )
            for entity, item in found[:MOST_ENTRIES]
        )
        finished = all(item["status"] == "completed" for _, item in found)
        return answered(language, query, text, holds=finished is done)

    status = "completed" if done else "needs_action"
    shown = {
        entity: [
            i
            for i in (await async_query(view, entity, "get_items"))["items"]
            if i["status"] == status
        ]
        for entity in lists
    }
    span = period(view.hass, query.when, past=query.when.is_past)
    dated = span and any(item.get("due") for items in shown.values() for item in items)
    if span and dated:
        last = span.end.isoformat()[: 10 if span.end.time() == time() else None]
        shown = {
            e: [i for i in items if i.get("due", last) < last]
            for e, items in shown.items()
        }
    key = "list.done" if done else "list.due" if dated else "list.open"
    text = " ".join(
        language.counted(
            key,
            len(items),
            name=entity.name,
            items=listed(
                language,
                [
                    _item(view, i) if n < MOST_ENTRIES else ""
                    for n, i in enumerate(items)
                ],
            ),
        )
        if items
        else language.say(f"{key}.none", name=entity.name)
        for entity, items in list(shown.items())[:MOST_ENTRIES]
    )
    if query.sought and query.ask is Ask.WHETHER:
        return f"{language.say('list.missing', item=query.sought)} {text}"
    return answered(
        language, query, text, holds=any(shown.values()) != (asked == "free")
    )


def _item(view: HomeView, item: _Item, *, whole: bool = False) -> str:
    details = (
        [one_line(item["description"])] if whole and item.get("description") else []
    )
    if due := dt_util.parse_datetime(item.get("due") or ""):
        day = spoken_day(view.language, dt_util.as_local(due).date())
        details.append(view.language.say("list.due_on", day=day))
    return one_line(item["summary"]) + "".join(f" ({detail})" for detail in details)
