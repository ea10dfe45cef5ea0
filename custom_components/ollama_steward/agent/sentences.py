"""Our own sentences, in hassil's format: undo, what waits, causes and notes."""

from hassil import recognize_all

from ..home.view import HomeView
from ..model.messages import Call
from ..speech.language import Language
from ..tools.note import NOTE
from ..tools.review import REVIEW
from ..words.parts import PADDING
from ..words.reading import Reading
from ..words.tagging import tag
from .recognition import has_timers

_ABOUT_NOTES = NOTE.parameters["action"]["enum"]


async def async_match_sentence(view: HomeView, reading: Reading) -> Call | None:
    """Return the call for a sentence that matches whole."""
    is_an_item = reading.has("free") and not any(
        t.has("rule", "remind", "wake", "timer")
        for t in view.language.tokens(reading.text)
    )
    if not view.language.has_file or is_an_item:
        return None
    call = await view.hass.async_add_executor_job(_match, view.language, reading.text)
    if call is None or not (which := call.arguments.get("which")):
        return call
    verb, _, needs = call.arguments["action"].partition("_")
    language = view.language
    tokens, _ = tag(view, reading.text, language)
    # "My alarm" may be the panel.
    has_panel = view.catalogue.by_sort.get("alarm_control_panel")
    kinds = [t for t in tokens if not (has_panel and t.of("kind"))]
    is_ours = any(token.has("rule", "remind", "wake") for token in kinds)
    named, _ = tag(view, which, language)
    if any(token.has("kind:todo") for token in named):
        is_ours = False
    elif verb == "cause":
        is_ours = all(
            t.of("kind") or t.stem in view.catalogue.words
            for t in named
            if t.is_content
        )
    elif any(token.has("timer") for token in tokens):
        is_ours = not has_timers(view)
    elif needs == "timed":
        is_ours |= reading.has("timed", "when")
    elif not needs:
        # An order for pizza is nothing that we scheduled.
        is_ours |= reading.has("timed", "kind:alarm_control_panel") or any(
            part.candidates for part in reading.parts
        )
    return Call(call.tool, {"action": verb, "which": which}) if is_ours else None


def _match(language: Language, text: str) -> Call | None:
    tokens = [
        t
        for t in language.tokens(text)
        if t.has("note", "undo") or not t.has(*PADDING, "retraction")
    ] or language.tokens(text)
    for said in dict.fromkeys(
        [text, text[tokens[0].start :], text[tokens[0].start : tokens[-1].end]]
    ):
        results = sorted(
            recognize_all(said, language.sentences, language=language.code),
            key=lambda result: -result.text_chunks_matched,
        )
        for result in results[:1]:
            verb, slot = result.intent.name, result.entities.get("text")
            words = _as_written(language, text, slot.text) if slot else ""
            lead = ("to", "negation") if verb == "forget" else ("to",)
            opening = language.tokens(words)[:1] if verb in _ABOUT_NOTES else []
            if any(token.has(*lead) and not token.has("article") for token in opening):
                # "Remember to…" and "forget not to…" are reminders or orders.
                return None
            if verb in _ABOUT_NOTES:
                return Call(NOTE.name, {"action": verb, "text": words})
            return Call(REVIEW.name, {"action": verb, "which": words})
    return None


def _as_written(language: Language, sentence: str, slot: str) -> str:
    """Return a wildcard's words with their exact characters, which hassil drops."""
    tokens = [token for token in language.tokens(sentence) if not token.has("mark")]
    wanted = language.words(slot)
    for at in reversed(range(len(tokens) - len(wanted) + 1) if wanted else ()):
        if [token.text for token in tokens[at : at + len(wanted)]] == wanted:
            after = tokens[at + len(wanted) :]
            start = tokens[at - 1].end if at else 0
            return (
                sentence[start : after[0].start if after else None]
                .lstrip(" ,:\uff0c\uff1a")
                .rstrip()
            )
    return slot.strip()
