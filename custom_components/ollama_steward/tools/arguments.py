"""From the words of an argument to typed data. They may be the user's, or English."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
import json
import re
from typing import Any

from homeassistant.util import dt as dt_util

from ..home.entity import ExposedEntity
from ..home.problem import ProblemError
from ..request.requests import Condition
from ..request.when import NOW, UNCLEAR, When
from ..speech.language import Language, english
from ..speech.text import one_line
from ..words.checks import read_check
from ..words.parts import Role
from ..words.reading import Before, async_read
from ..words.tagging import tag
from ..words.targets import Candidate, Finder, Fit
from ..words.times import combined, find_times
from .tool import ToolContext

_MOST_NAMES = 8
# A model may copy a whole line of the shortlist: "Lamp (Study): off".
_ANNOTATION = re.compile(r"\s*[(:].*")
_ISO = re.compile(r"(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)\S*)?")
_IN_A_TIME = ("filler", "article", "mark", "in", "to", "and", "vague", "kind:todo")


def languages(context: ToolContext) -> list[Language]:
    """Return the languages that an argument may be in."""
    return list(dict.fromkeys([context.view.language, english()]))


def read_names(
    context: ToolContext,
    given: Any,
    able: Callable[[ExposedEntity], object] | None = None,
) -> list[Candidate]:
    """Return what each name means. With no test of `able`, it is only to be read."""
    if isinstance(given, str) and given.startswith("["):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    if not given:
        raise ProblemError("no_device")
    found = []
    for name in (given if isinstance(given, list) else [given])[:_MOST_NAMES]:
        text = one_line(str(name), 200)
        # "Plug 4, Fish tank" is a name and its alias; "Lamp, Fan" is two entities.
        parts = [text] if _by_name(context, text) else text.split(",")[:_MOST_NAMES]
        found += [
            _by_name(context, each.strip()) or _by_words(context, each.strip(), able)
            for each in parts
        ]
    return found


def _by_name(context: ToolContext, name: str) -> Candidate | None:
    view = context.view
    labels = {label.casefold(): each for label, each in context.shortlist.items()}
    for form in (name, _ANNOTATION.sub("", name)):
        if shown := labels.get(form.casefold()):
            return shown
        known = view.catalogue.by_name.get(view.language.stems(form), ())
        if any(token.has("plural") for token in view.language.tokens(form)):
            # "Hall lights" are more than the one called Hall Light.
            known = [e for e in known if e.name.casefold() == form.casefold()]
        if entities := view.lookup([form.lower()]) or view.visible(known):
            listed = {e for each in labels.values() for e in each.entities}
            entities = [e for e in entities if e in listed] or entities
            return Candidate(tuple(entities), Fit.NAMED, one_of=True)
    return None


def _by_words(
    context: ToolContext, name: str, able: Callable[[ExposedEntity], object] | None
) -> Candidate:
    view = context.view
    for language in languages(context):
        tokens, _ = tag(
            view, f"the {name}" if language is english() else name, language
        )
        finder = Finder(view, tokens, context.recent, asking=able is None)
        found = finder.find(able or (lambda _: True))
        if able and found and found[0].fit is Fit.HINTED and found[1:]:
            raise ProblemError("too_broad", name=name)
        if found := [each for each in found if each.fit is not Fit.LOOSE or not able]:
            entities = tuple(entity for each in found for entity in each.entities)
            return (
                replace(found[0], entities=entities, one_of=True)
                if found[1:]
                else found[0]
            )
    raise ProblemError("unknown_device", name=name)


def read_time(context: ToolContext, text: str, *, is_end: bool = False) -> When:
    """Return a time. One with a word that is not understood is unclear."""
    whole = NOW
    if iso := _ISO.search(text):
        if (day := dt_util.parse_date(iso[1])) is None:
            return UNCLEAR
        whole, text = (
            When(day=(day - dt_util.now().date()).days),
            text.replace(iso[0], iso[2] or ""),
        )
    for language in languages(context):
        tokens = language.tokens(text.replace("_", " "))
        phrases = find_times(tokens, bare=True)
        used = {at for phrase in phrases for at in range(phrase.first, phrase.stop)}
        left = [token for at, token in enumerate(tokens) if at not in used]
        if all(token.has(*_IN_A_TIME) and not token.has("later") for token in left):
            whens = [
                When(delay=p.when.span) if p.role == "either" and not is_end else p.when
                for p in phrases
            ]
            return combined([whole, *whens])
    return UNCLEAR


async def async_read_condition(
    context: ToolContext, text: str, it: tuple[ExposedEntity, ...], *, negated: bool
) -> Condition:
    """Return a condition. Those of its checks that cannot be read have no test."""
    view, found = context.view, []
    for language in languages(context):
        lead = language.word_for("if") or ""
        reading = await async_read(view, f"{lead} {text}", Before(it), language)
        parts = [part for part in reading.parts if part.meant]
        checks = tuple(read_check(view, part, it, reading.text) for part in parts)
        either = [bool(part.opener & {"or"}) for part in parts[1:]]
        # "A and B or C" can be read two ways.
        if len(set(either)) > 1 or any(part.role is Role.EVENT for part in parts):
            checks = tuple(replace(check, test=None) for check in checks)
        found.append(Condition(checks, any(either), negated))
    if not found[0].checks:
        raise ProblemError("unclear_condition")
    return max(found, key=lambda each: all(check.test for check in each.checks))
