"""Finding what an action's words name: a list item, a song, a room."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.text import one_line
from .action import Action
from .pacing import paced
from .problem import ProblemError
from .queries import async_query
from .scripts import with_arguments
from .view import HomeView


async def async_look_up(
    view: HomeView, actions: Sequence[Action], sentence: str
) -> tuple[list[Action], list[ProblemError]]:
    """Return the actions that can be carried out, and why the others cannot."""
    found: list[Action] = []
    missed: dict[tuple[str, object], ProblemError] = {}
    for action in actions:
        try:
            found += await _async_complete(view, action, sentence)
        except ProblemError as problem:
            missed.setdefault((action.verb.name, action.value), problem)
    # An item must be on one of the lists, and on no more.
    for action in [a for a in found if a.device.domain == "todo" and a.label]:
        key = action.verb.name, action.value
        lists = list(
            dict.fromkeys(a.device.name for a in found if (a.verb.name, a.value) == key)
        )
        if len(lists) > 1:
            found = [a for a in found if (a.verb.name, a.value) != key]
            missed[key] = ProblemError(
                "ambiguous", name=action.value, names=view.language.join(lists)
            )
        elif lists:
            missed.pop(key, None)
    return found, list(missed.values())


async def _async_complete(
    view: HomeView, action: Action, sentence: str
) -> list[Action]:
    match action.verb.name:
        case "add_item":
            return [
                replace(action, value=item)
                for item in _items(view, _as_written(view, str(action.value), sentence))
            ]
        case "complete_item" | "remove_item":
            return await _async_list_items(view, action)
        case "play_media":
            return [
                await _async_media(
                    view,
                    replace(
                        action, value=_as_written(view, str(action.value), sentence)
                    ),
                )
            ]
        case "clean_area":
            return [_area(view, action)]
        case "run" if action.value is None:
            return [with_arguments(view, action, {})]
    return [action]


def _items(view: HomeView, text: str) -> list[str]:
    """Split "eggs, milk and bread" and "tea and jam", but not "call Mum and Dad"."""
    joiner = view.language.say("and", first="", last="")
    items = [
        item.strip()
        for item in text.replace(joiner, ", ").split(", ")
        if item.strip(" ,")
    ]
    a_list = ", " in text or all(len(view.language.words(item)) == 1 for item in items)
    return [item.strip(",") for item in items] if a_list and items else [text]


async def _async_list_items(view: HomeView, action: Action) -> list[Action]:
    language = view.language
    items = (await async_query(view, action.device, "get_items"))["items"]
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
    tokens = language.tokens(language.words(text))
    if any(t.has("exception", "negation", "all", "condition") for t in tokens) and not (
        whole and language.words(whole.label) == language.words(text)
    ):
        raise ProblemError("unclear_item")
    if whole:
        return [whole]
    parts = text.replace(language.say("and", first="", last=""), ",").split(",")
    found = [find(part.strip()) for part in parts if part.strip()]
    if not found or not all(found):
        raise ProblemError("not_on_list", name=action.device.name, value=text)
    return list(filter(None, found))


def _as_written(view: HomeView, words: str, sentence: str) -> str:
    """Return words with the spelling that they have in the sentence."""
    wanted, written = view.language.words(words), sentence.split()
    runs = (
        " ".join(written[start : start + len(wanted) + extra]).strip(
            ',.!?"\u201c\u201d'
        )
        for extra in (0, 1, -1)
        for start in range(len(written))
    )
    fitting = (run for run in runs if view.language.words(run) == wanted)
    return next(fitting, view.language.tidy(words))


async def _async_media(view: HomeView, action: Action) -> Action:
    language, query = view.language, str(action.value)
    tokens = language.tokens(language.words(query))
    # A library that matches titles finds nothing for "some jazz music by Nina".
    plain = [
        token.text
        for token in tokens
        if not token.has("determiner", "now")
        and "media_player" not in language.sorts(language.stem(token.text))
    ]
    title = next((i for i, token in enumerate(tokens) if token.has("step") and i), None)
    tries = [query, " ".join(plain), " ".join(token.text for token in tokens[:title])]
    for words in dict.fromkeys(filter(None, tries)):
        results = (
            await async_query(view, action.device, "search_media", search_query=words)
        ).result
        if playable := [result for result in results if result.can_play]:
            best = playable[0]
            data = {
                "media_content_id": best.media_content_id,
                "media_content_type": best.media_content_type,
            }
            return replace(action, label=one_line(best.title), data=data)
    raise ProblemError("no_media", name=action.device.name, value=query)


def _area(view: HomeView, action: Action) -> Action:
    said = view.language.stems(str(action.value))
    for place in view.catalogue.places.values():
        if said in place.names:
            return replace(
                action, label=place.name, data={"cleaning_area_id": [place.id]}
            )
    raise ProblemError("bad_value", name=action.device.name, value=action.value)
