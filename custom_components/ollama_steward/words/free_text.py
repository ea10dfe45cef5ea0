"""Orders in which some words are a value whatever they say: an item, a title."""

from dataclasses import replace
from itertools import takewhile

from ..home.view import HomeView
from ..speech.lexicon import Token

_LIST_CUES = ("verb:add", "verb:remove", "verb:complete")
_ENTRY_CUES = ("verb:add", "put", "enter")
_IN_TITLES = ("negation", "subject", "timed", "verb:stop")
_LEADS = ("in", "to", "verb:off")


def set_aside(view: HomeView, tokens: list[Token]) -> list[Token]:
    """Tag such words as "free", so that none of them is taken for anything else."""
    found = (
        _entry(view, tokens)
        or _item(view, tokens)
        or _title(view, tokens)
        or _text(view, tokens)
    )
    if found is None:
        return tokens
    verb, cue, first, stop = found
    tokens = [
        replace(token, tags=frozenset({"filler"}))
        if verb < at < first and token.has("enter", "content")
        else token
        for at, token in enumerate(tokens)
    ]
    tokens[verb] = replace(tokens[verb], tags=frozenset({cue, "frees"}))
    while first < stop and tokens[first].has(cue, "some"):
        first += 1
    while stop > first and tokens[stop - 1].has(
        "mark", "filler", "state:done", "polite"
    ):
        tokens[stop - 1] = replace(tokens[stop - 1], tags=frozenset({"filler"}))
        stop -= 1
    words = tokens[first:stop]
    is_item = cue in _LIST_CUES
    rambles = any(t.has("retraction", "subject", "verb:add") for t in words[1:])
    points = any(t.has("it") and t.has("article") for t in words[:2])
    if is_item and (rambles or points):
        # Only the model can tell what "those things" or "milk, no, eggs" comes to.
        tokens[first:stop] = [replace(t, tags=frozenset({"filler"})) for t in words]
    elif not all(token.has("it", "article") for token in words):
        tokens[first:stop] = [
            replace(t, tags=frozenset({"free"})) for t in tokens[first:stop]
        ]
    if stop < len(tokens) and tokens[stop].has(*_LEADS):
        tokens[stop] = replace(tokens[stop], tags=frozenset({"in"}))
    return tokens


def _is_word_of(view: HomeView, token: Token, domain: str) -> bool:
    named = view.catalogue.by_word.get(token.stem, set()) if token.is_content else set()
    return token.has(f"kind:{domain}") or not named.isdisjoint(
        view.catalogue.by_sort.get(domain, ())
    )


def _lead_to(tokens: list[Token], at: int) -> int | None:
    """Return where "to my" begins before a name."""
    for back in range(at - 1, max(at - 5, 0), -1):
        if tokens[back].has(*_LEADS):
            return back
    return None


def _leads_to(view: HomeView, tokens: list[Token], domain: str) -> list[int]:
    return [
        lead
        for at, token in enumerate(tokens)
        if _is_word_of(view, token, domain) and (lead := _lead_to(tokens, at))
    ]


def _entry(view: HomeView, tokens: list[Token]) -> tuple[int, str, int, int] | None:
    """Find the title in "put the dentist on Friday in the calendar"."""
    verb = next((i for i, t in enumerate(tokens) if t.has(*_ENTRY_CUES)), None)
    if (
        verb is None
        or not view.catalogue.by_sort.get("calendar")
        or _leads_to(view, tokens, "todo")
    ):
        return None
    first = verb + 1
    while tokens[first:] and _is_one_phrase(tokens[verb], tokens[first]):
        first += 1
    timed = [at for at in range(first + 1, len(tokens)) if tokens[at].has("timed")]
    leads = [lead for lead in _leads_to(view, tokens, "calendar") if lead > first]
    if not leads:
        # As in "create an event called book club".
        head = takewhile(
            lambda t: (
                t.has("article", "to", "in", "content")
                or _is_word_of(view, t, "calendar")
            ),
            tokens[first:],
        )
        named = list(head)
        if not (timed and any(token.has("kind:calendar") for token in named)):
            return None
        first += len(named)
    while first < len(tokens) and tokens[first].has("time:one"):
        first += 1
    stop = min([*timed, *leads])
    return (verb, "verb:add", first, stop) if first < stop else None


def _is_one_phrase(first: Token, second: Token) -> bool:
    return (first.tags, first.asides) == (second.tags, second.asides)


def _item(view: HomeView, tokens: list[Token]) -> tuple[int, str, int, int] | None:
    if not view.catalogue.by_sort.get("todo"):
        return None
    verbs = [i for i, token in enumerate(tokens) if token.has(*_LIST_CUES)]
    for lead in _leads_to(view, tokens, "todo"):
        placing = [i for i in range(lead) if tokens[i].has("put", "take")]
        if (
            verb := next((i for i in verbs if i < lead), max(placing, default=None))
        ) is not None:
            fallback = "verb:remove" if tokens[verb].has("take") else "verb:add"
            cue = min(tokens[verb].tags & set(_LIST_CUES), default=fallback)
            return verb, cue, verb + 1, lead
    if not verbs or any(_is_word_of(view, token, "todo") for token in tokens):
        return None
    timed = [i for i in range(verbs[0], len(tokens)) if tokens[i].has("timed")]
    cue = min(tokens[verbs[0]].tags & set(_LIST_CUES))
    return verbs[0], cue, verbs[0] + 1, min(timed, default=len(tokens))


def _title(view: HomeView, tokens: list[Token]) -> tuple[int, str, int, int] | None:
    verb = next(
        (
            i
            for i, t in enumerate(tokens)
            if t.has("verb:play", "put") and not t.has("weak")
        ),
        None,
    )
    if verb is None or not view.catalogue.by_sort.get("media_player"):
        return None
    stop = len(tokens)
    for at in range(len(tokens) - 1, verb + 1, -1):
        token = tokens[at]
        is_where = token.stem in view.catalogue.by_place_word or _is_word_of(
            view, token, "media_player"
        )
        if token.has("timed") or (
            token.has("and", "then") and tokens[at + 1 :] and tokens[at + 1].has("set")
        ):
            stop = at
        elif (
            (is_where or token.has("here"))
            and (lead := _lead_to(tokens, at))
            and lead > verb + 1
        ):
            stop = lead
    title = tokens[verb + 1 : stop]
    if tokens[verb].has("put"):
        # "Put some jazz on", but not "put the kettle on".
        ends = [
            i
            for i, token in enumerate(tokens[: stop + 1])
            if i > verb + 1 and token.has("verb:on")
        ]
        title = tokens[verb + 1 : min(ends, default=0)]
        if (
            not title
            or title[0].text == "the"
            or any(t.stem in view.catalogue.words or t.of("kind") for t in title)
        ):
            return None
        tokens[ends[0]] = replace(tokens[ends[0]], tags=frozenset({"in"}))
        stop = ends[0]
    # "Play Yesterday", but not "play in ten minutes".
    is_a_time = (
        tokens[stop:] and title and title[-1].has("timed") and tokens[stop].has("timed")
    )
    unknown = not is_a_time and any(
        not (t.of("kind") or t.stem in view.catalogue.words)
        and (not t.tags or t.has(*_IN_TITLES))
        for t in title
    )
    return (verb, "verb:play", verb + 1, stop) if unknown else None


def _text(view: HomeView, tokens: list[Token]) -> tuple[int, str, int, int] | None:
    if not (
        tokens and tokens[0].has("set") and view.catalogue.by_sort.get("input_text")
    ):
        return None
    goal = next((i for i, token in enumerate(tokens) if token.has("to")), 0)
    is_text = (
        goal
        and tokens[goal - 1].has("name")
        and _is_word_of(view, tokens[goal - 1], "input_text")
    )
    return (0, "verb:write", goal + 1, len(tokens)) if is_text else None
