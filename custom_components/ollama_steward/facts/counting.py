"""Questions across devices: which, how many, any, all, the warmest."""

from ..home.choosing import Fit
from ..home.request import Part
from ..home.view import HomeView
from .fact import Fact, wants_yes_or_no, yes_or_no
from .predicate import holds, reading, unread
from .states import tell_states
from .subjects import subjects

_FEW = 3


def count(view: HomeView, part: Part) -> Fact | None:
    """Answer from every device that the question fits, however many there are."""
    language, clause = view.language, part.clause
    devices = subjects(view, part)
    people = bool(devices) and devices[0].domain == "person"
    if (
        not devices
        or (unread(view, part) and not people)
        or clause.has("why", "future")
    ):
        return None
    if ends := language.topics(clause.text) & {"highest", "lowest"}:
        pick = max if "highest" in ends else min
        best = pick(
            devices, key=lambda device: reading(view.state(device), clause) or 0
        )
        return Fact(tell_states(view, [best]))
    truths = {device: holds(view, clause, view.state(device)) for device in devices}
    if all(truth is None for truth in truths.values()):
        if (
            clause.has("how_many")
            and part.fit is Fit.NAMED
            and part.as_set
            and not clause.cue
            and all(
                language.stem(word) in part.said.explained
                or "vague" in language.topics(word)
                for word in (clause.tokens[i].text for i in clause.nouns)
            )
        ):
            return Fact(language.say("state.total", count=len(devices)))
        return (
            Fact(tell_states(view, devices)) if people and clause.has("where") else None
        )

    matching = [device for device, truth in truths.items() if truth]
    others = [device for device, truth in truths.items() if truth is False]
    silent = [d for d in devices if view.state(d).state in {"unavailable", "unknown"}]
    aside = tell_states(view, silent) if silent else ""
    if wants_yes_or_no(part):
        everything = clause.has("all") or "everyone" in language.topics(clause.text)
        true = not (others or silent) if everything else bool(matching)
        shown = matching if true else others
        text = yes_or_no(
            language, tell_states(view, shown), holds=true != clause.has("none")
        )
        if (
            not matching
            and len(others) > _FEW
            and not everything
            and not clause.has("none")
        ):
            text = language.say("state.not_any")
    elif not matching:
        text = language.say("state.no_one" if people else "state.not_one")
    elif clause.has("how_many"):
        text = language.say(
            "state.counted", count=len(matching), listed=tell_states(view, matching)
        )
    else:
        text = tell_states(view, matching)
    return Fact(" ".join(filter(None, [text.strip(), aside])))
