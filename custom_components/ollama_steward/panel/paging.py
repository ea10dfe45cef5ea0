"""Searching a long list, and cutting it into pages."""

from collections.abc import Sequence
from typing import Any

import probatio

from .command import Call, Data

PAGE_SIZE = 50
PAGED: dict[Any, Any] = {
    probatio.Optional("search", default=""): probatio.All(
        str, probatio.Length(max=255)
    ),
    probatio.Optional("page", default=0): probatio.All(int, probatio.Range(min=0)),
}


def matches(call: Call, *texts: str) -> bool:
    """Tell whether each word that is searched for is in one of some texts."""
    words = call.data["search"].casefold().split()
    text = " ".join(texts).casefold() if words else ""
    return all(word in text for word in words)


def page_of[T](call: Call, items: Sequence[T]) -> tuple[Sequence[T], Data]:
    """Return the page that was asked for, or else the last, and where it lies."""
    page = min(call.data["page"], max(len(items) - 1, 0) // PAGE_SIZE)
    start = page * PAGE_SIZE
    place = {"page": page, "start": start, "total": len(items)}
    return items[start : start + PAGE_SIZE], place
