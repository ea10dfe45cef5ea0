"""Finding what an action's words name: a list item, a song, a room."""

from collections.abc import Sequence
from dataclasses import replace

from ..speech.text import one_line
from .action import Action
from .pacing import paced
from .problem import ProblemError
from .queries import async_query
from .view import HomeView


async def async_look_up(view: HomeView, actions: Sequence[Action]) -> list[Action]:
    """Return the actions with what they name looked up. Raises ProblemError."""
    found: list[Action] = []
    problems = []
    for action in actions:
        try:
            found += await _async_complete(view, action)
        except ProblemError as problem:
            problems.append(problem)
    if not found:
        raise problems[0]
    lists = list(dict.fromkeys(a.entity.name for a in found if "item" in a.data))
    if lists[1:]:
        raise ProblemError(
            "ambiguous", name=found[0].value, names=view.language.join(lists)
        )
    return found


async def _async_complete(view: HomeView, action: Action) -> list[Action]:
    match action.verb.name:
        case "add_item":
            return [replace(action, value=i) for i in _items(view, str(action.value))]
        case "complete_item" | "remove_item":
            return await _async_list_items(view, action)
        case "play_media":
            return [await _async_media(view, action)]
        case "clean_area":
            return [_area(view, action)]
    return [action]


def _split(view: HomeView, text: str) -> list[str]:
    breaks = [t for t in view.language.tokens(text) if t.text == "," or t.has("and")]
    starts, ends = [0, *(t.end for t in breaks)], [*(t.start for t in breaks), None]
    pieces = (text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    return list(filter(None, pieces))


def _items(view: HomeView, text: str) -> list[str]:
    """Split "eggs, milk and bread" and "tea and jam", but not "call Mum and Dad"."""
    items = _split(view, text)
    a_list = "," in text or len(view.language.words(items[0] if items else "")) == 1
    return items if a_list and items else [text]


async def _async_list_items(view: HomeView, action: Action) -> list[Action]:
    language = view.language
    items = (await async_query(view, action.entity, "get_items"))["items"]
    items = [item for item in items if item["status"] == "needs_action"] + (
        [item for item in items if item["status"] != "needs_action"]
        if action.verb.name == "remove_item"
        else []
    )

    content = [(i, language.content(i["summary"])) async for i in paced(items)]

    def find(words: str) -> Action | None:
        wanted = language.content(words)
        fitting = [item for item, has in content if wanted and wanted <= has]
        exact = [item for item, has in content if wanted and wanted == has]
        if len(fitting) > 1 and not exact:
            names = language.join([item["summary"] for item in fitting[:4]])
            raise ProblemError("ambiguous", name=words, names=names)
        if not fitting:
            return None
        item = (exact or fitting)[0]
        key = item.get("uid") or item["summary"]
        return replace(
            action, value=words, label=one_line(item["summary"]), data={"item": key}
        )

    text = str(action.value)
    whole = find(text)
    if any(
        t.has("except", "negation", "all", "if") for t in language.tokens(text)
    ) and not (whole and language.words(whole.label) == language.words(text)):
        raise ProblemError("unclear_item")
    if whole:
        return [whole]
    found = [find(part) for part in _split(view, text)]
    if not found or not all(found):
        raise ProblemError("not_on_list", name=action.entity.name, value=text)
    return list(filter(None, found))


async def _async_media(view: HomeView, action: Action) -> Action:
    language, query = view.language, str(action.value)
    tokens = language.tokens(query)
    # A library that matches titles finds nothing for "some jazz music by Nina".
    plain = [t.text for t in tokens if not t.has("article", "kind:media_player")]
    title = next((t.start for t in tokens[1:] if t.has("by")), None)
    tries = [query, " ".join(plain), query[:title].strip()]
    for words in dict.fromkeys(filter(None, tries)):
        results = (
            await async_query(view, action.entity, "search_media", search_query=words)
        ).result
        if playable := [result for result in results if result.can_play]:
            best = playable[0]
            data = {
                "media_content_id": best.media_content_id,
                "media_content_type": best.media_content_type,
            }
            return replace(action, label=one_line(best.title), data=data)
    raise ProblemError("no_media", name=action.entity.name, value=query)


def _area(view: HomeView, action: Action) -> Action:
    said = view.language.stems(str(action.value))
    for place in view.catalogue.places.values():
        if said in place.names:
            return replace(
                action, label=place.name, data={"cleaning_area_id": [place.id]}
            )
    raise ProblemError("bad_value", name=action.entity.name, value=action.value)
