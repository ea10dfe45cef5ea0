"""From the words of an argument to typed data. They may be the user's, or English."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
import json
import re
from typing import Any

from ..home.entity import ExposedEntity
from ..home.problem import ProblemError
from ..speech.language import Language, english
from ..speech.text import one_line
from ..words.tagging import tag
from ..words.targets import Candidate, Finder, Fit
from .tool import ToolContext

_MOST_NAMES = 8
# A model may copy a whole line of the shortlist: "Lamp (Study): off".
_ANNOTATION = re.compile(r"\s*[(:].*")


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
