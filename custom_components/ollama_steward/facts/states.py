"""Answers about states that code gives by itself, so that they cannot be wrong."""

from collections import defaultdict
from collections.abc import Sequence

from ..home.describe import state_word
from ..home.device import Device
from ..home.view import HomeView

_MOST_NAMES = 8


def tell_states(view: HomeView, devices: Sequence[Device]) -> str:
    """Say how each device is."""
    if len(devices) == 1:
        return view.language.say(
            "state.is", name=devices[0].name, state=view.describe(devices[0])
        )
    groups: defaultdict[str, list[Device]] = defaultdict(list)
    for device in devices:
        groups[state_word(view.state(device), view.language)].append(device)
    told = list(groups.items())
    sentences = [_listed(view, group, state) for state, group in told[:_MOST_NAMES]]
    if rest := sum(len(group) for _, group in told[_MOST_NAMES:]):
        sentences.append(view.language.say("state.and_more", count=rest))
    return " ".join(sentences)


def tell_matches(
    view: HomeView, devices: Sequence[Device], wanted: str, form: str | None
) -> str:
    """Answer "is it...", "are all...", "how many..." or "which..." for a state."""
    language = view.language
    matching = [
        d for d in devices if view.state(d).state.casefold() == wanted.casefold()
    ]
    if len(devices) == 1 and form == "one_yesno":
        state = state_word(view.state(devices[0]), language)
        return language.say(
            "state.yes" if matching else "state.no", name=devices[0].name, state=state
        )
    sample = view.state((matching or devices)[0])
    state = state_word(sample, language, None if matching else wanted)
    if form in {"all", "one_yesno"}:
        others = [device for device in devices if device not in matching]
        return (
            language.say("state.not_all", rest=tell_states(view, others))
            if others
            else language.say("state.all", state=state)
        )
    if not matching:
        return language.say(
            "state.nobody" if sample.domain == "person" else "state.none", state=state
        )
    listed = _listed(view, matching, state)
    if form == "how_many":
        return language.say("state.counted", count=len(matching), listed=listed)
    return language.say("state.some", listed=listed) if form == "any" else listed


def _listed(view: HomeView, devices: Sequence[Device], state: str) -> str:
    language = view.language
    names = [device.name for device in devices[:_MOST_NAMES]]
    if len(devices) > _MOST_NAMES:
        names.append(language.say("state.more", count=len(devices) - _MOST_NAMES))
    number = "one" if len(devices) == 1 else "many"
    return language.say(
        f"state.listed.{number}", name=language.join(names), state=state
    )
