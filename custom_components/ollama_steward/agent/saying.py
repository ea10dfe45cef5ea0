"""From a request to tell someone something to an action for the gate."""

from dataclasses import replace

from ..gate import telling
from ..home.action import Action
from ..home.index import ref_of
from ..home.problem import ProblemError
from ..home.timing import UnclearTimeError, timing_of
from ..home.triggers import watch
from ..home.view import HomeView
from ..request.requests import Say
from ..speech.text import one_line


def action_of(view: HomeView, say: Say) -> Action:
    """Return the action. Raises ProblemError or UnclearTimeError."""
    language, when = view.language, say.when
    if len(say.text) > telling.LONGEST_TEXT:
        raise ProblemError("too_long", limit=telling.LONGEST_TEXT)
    text = one_line(say.text, telling.LONGEST_TEXT)
    if say.verb == "wake" and when.clock and not (when.half or when.part):
        when = replace(when, part="morning")
    if say.verb == "timer":
        text = language.say("tell.named_timer" if text else "tell.timer", name=text)
        when = replace(when, delay=when.delay or when.span, span=None)
    elif say.verb == "wake":
        text = text or language.say("tell.wake")
    elif when.event or when.entry:
        text = text or (
            watch(view, when.event).words if when.event else str(when.entry)
        )
    if not language.words(text):
        raise ProblemError("no_text")
    if say.verb == "message":
        name = getattr(view.hass.states.get(say.to), "name", say.to)
        action = telling.saying("message", text, ref_of(view.hass, say.to), name)
    elif say.verb == "announce":
        place = view.catalogue.places.get(say.to)
        name = place.name if place else language.say("tell.everywhere")
        action = telling.saying("announce", text, say.to, name)
    elif when:
        verb = "notify" if say.verb == "remind" and not say.text else "tell"
        action = telling.saying(verb, text, "", telling.own_channel(view), say.verb)
    else:
        raise UnclearTimeError
    return replace(action, timing=timing_of(view, when))
