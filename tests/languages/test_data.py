"""Every language file and UI translation holds all that the English one does."""

import json
from pathlib import Path
from string import Formatter
import tomllib

import pytest

from custom_components import ollama_steward
from custom_components.ollama_steward.speech.answers import Answer, read_answer
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language
from custom_components.ollama_steward.speech.text import flat

from . import tables

# Phrases that a language may still lack, by how their keys start.
PENDING = (
    "rule.",
    "tell.",
    "routine.",
    "timer.",
    "cause.",
    "learned.",
    "camera.",
    "calendar.add",
    *(f"refusal.{key}" for key in ("not_said", "no_recipient", "no_satellite")),
    *(f"problem.{key}" for key in ("too_many_watched", "unknown_recipient", "no_text")),
)
# The same for the keys of translations/en.json. An empty string excuses them all.
PENDING_UI = ("",)

ROOT = Path(ollama_steward.__file__).parent
FILES = {
    code: (ROOT / "speech" / f"{code}.toml").read_text(encoding="utf-8")
    for code in tables.CODES
}
DATA = {code: tomllib.loads(text) for code, text in FILES.items()}
UI = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(ROOT.glob("translations/*.json"))
}
# No language with a file says these.
UNUSED = (
    "say_ok",
    "refusal.contradicted",
    "state.nobody",
    "state.not_all",
    "list.missing",
)
MOST_LINES = 150
TABLES = ("words", "guards", "verb", "kind", "hint", "state", "ask", "time")
NEEDED = {
    "words": "yes no filler polite set all and question what is note undo timer remind",
    "guards": "negation retraction later when if except reported",
    "verb": "on off open close lock unlock up down start stop",
    "kind": "light fan climate lock door blind media_player temperature",
    "hint": "light temperature more less",
    "time": "today tomorrow",
}
# The lists that English has no use for.
NOT_IN_ENGLISH = {
    "back",
    "long",
    "half_to",
    "and_half",
    "plus",
    "minus",
    "plus_quarter",
    "minus_quarter",
} | {f"{key}_after" for key in ("at", "until", "last", "this", "next")}
QUESTIONS = ("ask", "which", "several", "do.", "kinds.", "notes.ask", "later.ask")
TIMED = ("later.at", "later.after", "later.lasts", "later.until")

every_language = pytest.mark.parametrize("code", tables.CODES)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(texts, english, pending=()):
    """Return the keys that are missing, empty or filled in with other values."""
    return [
        key
        for key, text in english.items()
        if not key.startswith(pending)
        and (not texts.get(key) or placeholders(texts[key]) != placeholders(text))
    ]


def phrases_of(code):
    """Return a file's phrases. One with plural forms counts as its `other`."""
    return {
        key.removesuffix(".other"): text
        for key, text in flat(DATA[code]["phrases"]).items()
        if not key.endswith((".zero", ".one", ".two", ".few", ".many"))
    }


def lists_of(code, table):
    return {key: text for row in DATA[code].get(table, ()) for key, text in row.items()}


def test_a_missing_text_and_a_wrong_placeholder_are_faults():
    english = {"a": "{name}", "b": "{name}", "c": "{name}", "d": "x", "e": "{name}"}
    texts = {"a": "¡{name}!", "b": "{nombre}", "c": "nombre", "d": ""}
    assert faults(texts, english) == ["b", "c", "d", "e"]
    assert faults(texts, english, ("d", "e")) == ["b", "c"]


@every_language
def test_every_phrase_is_there_with_its_placeholders(code):
    phrases, english = phrases_of(code), phrases_of("en")
    assert faults(phrases, english, (*PENDING, *UNUSED)) == []
    extra = phrases.keys() - english.keys()
    assert [key for key in extra if not key.startswith(("states.", "modes."))] == []
    assert [
        key
        for key, text in flat(DATA[code]["phrases"]).items()
        if (whole := english.get(key) or english.get(key.rpartition(".")[0]))
        and not placeholders(text) <= placeholders(whole)
    ] == []


@every_language
def test_the_word_lists_are_short_and_known(code):
    assert FILES[code].partition("\n[phrases]")[0].count("\n") <= MOST_LINES
    for table in TABLES:
        lists = lists_of(code, table).keys()
        assert set(NEEDED.get(table, "").split()) - lists == set()
        unknown = lists - lists_of("en", table).keys() - NOT_IN_ENGLISH
        assert [
            key
            for key in unknown - {"day", "week", "asks", "follows"}
            if not key.isdigit()
        ] == []


@every_language
def test_a_question_holds_no_yes(code):
    """A satellite may hear the end of its own question."""
    language = load_language(code)
    asked = [
        text.format_map(dict.fromkeys(placeholders(text), " "))
        for key, text in flat(DATA[code]["phrases"]).items()
        if key.startswith((*QUESTIONS, *TIMED)) and key != "ask_when"
    ]
    assert [s for s in asked if any(t.has("yes") for t in language.tokens(s))] == []


@every_language
def test_answers(code):
    language, table, words = (
        load_language(code),
        tables.load(code),
        lists_of(code, "words"),
    )
    order = language.say("do.unlock", name=table["names"]["lock.front"])
    wanted = {
        Answer.YES: [*table["yes"], *words["yes"].split(",")],
        Answer.NO: [*table["no"], *words["no"].split(",")],
        Answer.OTHER: table["neither"],
    }
    assert {
        said: judged.name
        for answer, sentences in wanted.items()
        for said in sentences
        if (judged := read_answer(language, said, order)) is not answer
    } == {}


@every_language
def test_codes_in_words(code):
    language, codes = load_language(code), tables.load(code)["codes"]
    found = {said: read_code(language, said) for said in codes}
    assert {said: each for said, each in found.items() if codes[said] not in each} == {}


@pytest.mark.parametrize("code", sorted(UI.keys() - {"en"}))
def test_the_ui_is_translated_whole(code):
    texts, english = flat(UI[code]), flat(UI["en"])
    assert faults(texts, english, PENDING_UI) == []
    assert [
        k for k in texts.keys() - english.keys() if not k.startswith(PENDING_UI)
    ] == []
