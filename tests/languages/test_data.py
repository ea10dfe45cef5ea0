"""Every data file and UI translation holds all that the English one does."""

from collections.abc import Mapping
import json
from pathlib import Path
from string import Formatter
import tomllib

import pytest

from custom_components import ollama_steward
from custom_components.ollama_steward.speech.answers import Answer, read_answer
from custom_components.ollama_steward.speech.language import load_language

ROOT = Path(ollama_steward.__file__).parent
DATA = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(ROOT.glob("language/*.toml"))
}
UI = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(ROOT.glob("translations/*.json"))
}
# Code looks up the keys of these tables. The others are keyed by a language's words.
WORD_LISTS = (
    "cues",
    "words",
    "devices",
    "hints",
    "topics",
    "skies",
    "times",
    "modes",
    "manners",
    "arithmetic",
)
CLOCK = {"hour", "hour12", "minute", "half"}
QUESTIONS = ("ask", "ask_pin", "ask_code", "which", "several", "and", "or")
# English speaks these as Home Assistant spells them.
PLAIN_STATES = {
    *("on", "off", "open", "closed", "opening", "closing", "locked", "unlocked"),
    *("home", "playing", "paused", "idle", "docked", "cleaning", "disarmed"),
    *("armed_away", "armed_home", "armed_night", "unavailable", "unknown"),
    *("sunny", "cloudy", "rainy", "snowy", "windy", "hail"),
}

every_language = pytest.mark.parametrize("code", DATA)


def flat(table, prefix=""):
    found = {}
    for key, value in table.items():
        if isinstance(value, Mapping):
            found |= flat(value, f"{prefix}{key}.")
        else:
            found[f"{prefix}{key}"] = value
    return found


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(texts, english):
    """Return the keys that are missing, empty or filled in with other values."""
    return [
        key
        for key, text in english.items()
        if not texts.get(key) or placeholders(texts[key]) != placeholders(text)
    ]


def test_a_missing_text_and_a_wrong_placeholder_are_faults():
    english = {"a": "{name}", "b": "{name}", "c": "{name}", "d": "x", "e": "{name}"}
    texts = {"a": "¡{name}!", "b": "{nombre}", "c": "nombre", "d": ""}
    assert faults(texts, english) == ["b", "c", "d", "e"]


@every_language
def test_every_phrase_is_there_with_its_placeholders(code):
    phrases, english = flat(DATA[code]["phrases"]), flat(DATA["en"]["phrases"])
    del english["time.clock"]
    assert faults(phrases, english) == []
    clock = placeholders(phrases["time.clock"])
    assert clock <= CLOCK
    assert clock >= {"hour", "minute"} or clock >= CLOCK - {"hour"}
    assert len(phrases["time.weekdays"].split(",")) == 7
    assert len(phrases["time.months"].split(",")) == 12


@pytest.mark.parametrize("code", sorted(DATA.keys() - {"en"}))
def test_no_state_is_left_in_english(code):
    assert PLAIN_STATES - DATA[code]["phrases"]["states"].keys() == set()


@every_language
def test_every_word_list_is_there(code):
    missing = [
        f"{table}.{key}"
        for table in WORD_LISTS
        for key in DATA["en"][table]
        if key not in DATA[code][table]
    ]
    assert missing == []
    assert [
        cue for cue in ("yes", "no", "negation") if not DATA[code]["words"][cue]
    ] == []


@every_language
def test_no_word_has_two_directions(code):
    language, cues = load_language(code), {}
    for cue, entries in DATA[code]["cues"].items():
        for entry in entries:
            cues.setdefault(" ".join(language.words(entry)), set()).add(cue)
    assert {words: both for words, both in cues.items() if len(both) > 1} == {}


@every_language
def test_a_question_holds_no_yes(code):
    """A satellite may hear the end of its own question."""
    language, phrases = load_language(code), flat(DATA[code]["phrases"])
    asked = [
        text.format_map(dict.fromkeys(placeholders(text), " "))
        for key, text in phrases.items()
        if key in QUESTIONS
        or key.startswith(("do.", "kinds."))
        or key in {"later.at", "later.after", "later.lasts", "later.until"}
    ]
    assert [
        text
        for text in asked
        if any(token.has("yes") for token in language.tokens(language.words(text)))
    ] == []


@every_language
def test_each_yes_is_a_yes_and_each_no_a_no(code):
    language, words = load_language(code), DATA[code]["words"]

    def judged(tag, answer):
        return [said for said in words[tag] if read_answer(language, said) is answer]

    assert judged("yes", Answer.YES) == words["yes"]
    assert judged("no", Answer.NO) == words["no"]
    assert judged("hedge", Answer.YES) == []


@pytest.mark.parametrize("code", sorted(UI.keys() - {"en"}))
def test_the_ui_is_translated_whole(code):
    texts, english = flat(UI[code]), flat(UI["en"])
    assert faults(texts, english) == []
    assert texts.keys() - english.keys() == set()
