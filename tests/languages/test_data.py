"""Every language file and UI translation holds all that the English one does."""

import json
from pathlib import Path
import re
from string import Formatter
import tomllib

from hassil import parse_sentence
import pytest

from custom_components import ollama_steward
from custom_components.ollama_steward.speech.answers import Answer, read_answer
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language, read_file
from custom_components.ollama_steward.speech.text import UNSPACED, entries, flat

from . import tables

ROOT = Path(ollama_steward.__file__).parent
DATA = {code: read_file(code) for code in tables.CODES}
UI_NAMES = {"zh": "zh-Hans"}
MOST_LINES = 150
TABLES = ("words", "guards", "verb", "kind", "hint", "state", "ask", "value", "time")
SETTINGS = "plurals endings suffixes heads elisions spellings numbers sounds"
NEEDED = {
    "words": "yes no beside_yes filler polite set all and question what is code "
    "note undo timer remind",
    "guards": "negation retraction later when if except reported",
    "verb": "on off open close lock unlock up down start stop",
    "kind": "light fan climate lock door blind media_player temperature",
    "hint": "light temperature more less",
    "time": "today tomorrow",
}
# The lists that English has no use for.
NOT_IN_ENGLISH = {
    "words": "asks",
    "guards": "follows",
    "time": "day week back long half_to and_half plus minus plus_quarter "
    "minus_quarter at_after until_after last_after this_after next_after",
}
# Home Assistant's translations stand in for these, and Babel for the lengths.
OPTIONAL = ("states.", "binary.", "modes.", "lengths.")
STATES = "on off open closed locked unlocked home not_home unavailable unknown"
PLURAL_FORMS = (".zero", ".one", ".two", ".few", ".many")
QUESTIONS = ("ask", "which", "several", "do.", "kinds.", "notes.ask", "later.ask")
IN_QUESTIONS = ("later.at", "later.after", "later.lasts", "later.until", "tell.do.")
# It is a sentence to be matched, and may use any of its wildcards.
TEMPLATE = "camera.asked"
SUFFIXED_NAME = re.compile(rf"{{names?}}['\u2019:-]?[^\W\d{UNSPACED}]")

every_language = pytest.mark.parametrize("code", tables.CODES)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(texts, english):
    """Return the keys that are missing, empty or filled in with other values."""
    return [
        key
        for key, text in english.items()
        if not texts.get(key) or placeholders(texts[key]) != placeholders(text)
    ]


def left_in_english(texts, english):
    return [
        key
        for key, text in texts.items()
        if text == english.get(key) and len(re.findall(r"(?<!\S)[a-z]+", text)) > 2
    ]


def phrases_of(code):
    """Return the phrases that all must have. Plural forms count as their `other`."""
    return {
        key.removesuffix(".other"): text
        for key, text in DATA[code]["phrases"].items()
        if not (key.endswith(PLURAL_FORMS) or key.startswith((*OPTIONAL, TEMPLATE)))
    }


def ui_of(code):
    path = ROOT / "translations" / f"{UI_NAMES.get(code, code)}.json"
    return flat(json.loads(path.read_text(encoding="utf-8")))


def test_what_counts_as_a_fault():
    english = {"a": "{name}", "b": "{name}", "c": "{name}", "d": "x", "e": "{name}"}
    texts = {"a": "¡{name}!", "b": "{nombre}", "c": "nombre", "d": ""}
    assert faults(texts, english) == ["b", "c", "d", "e"]
    same = {"a": "Ollama API", "b": "That is not the PIN."}
    assert left_in_english(same, same) == ["b"]


@every_language
def test_every_phrase_is_there_with_its_placeholders(code):
    phrases, english = phrases_of(code), phrases_of("en")
    assert faults(phrases, english) == []
    assert phrases.keys() - english.keys() == set()
    assert code == "en" or left_in_english(phrases, english) == []
    states = {f"states.{state}" for state in STATES.split()}
    assert code == "en" or states - DATA[code]["phrases"].keys() == set()


@every_language
def test_plural_forms_belong_to_a_count(code):
    english, phrases = DATA["en"]["phrases"], DATA[code]["phrases"]
    wrong = []
    for key in (key for key in phrases if key.endswith(PLURAL_FORMS)):
        base = key.rpartition(".")[0]
        known = placeholders(english.get(base, "{count}"))
        if f"{base}.other" in english:
            known = placeholders(english[f"{base}.other"]) | {"count"}
        used = placeholders(phrases[key]) | {"count"}
        if f"{base}.other" not in phrases or not used <= known:
            wrong.append(key)
    assert wrong == []


@every_language
def test_no_ending_is_put_on_a_name(code):
    phrases = DATA[code]["phrases"]
    assert [key for key, text in phrases.items() if SUFFIXED_NAME.search(text)] == []


@every_language
def test_the_word_lists_are_short_and_known(code):
    text = (ROOT / "speech" / f"{code}.toml").read_text(encoding="utf-8")
    assert text.partition("\n[phrases")[0].count("\n") <= MOST_LINES
    own = tomllib.loads(text)
    assert own.keys() - {*TABLES, *SETTINGS.split(), "sentences", "phrases"} == set()
    for table in TABLES:
        keys = [key for row in own.get(table, ()) for key in row]
        assert [key for key in keys if keys.count(key) > 1] == []
        assert (
            set(NEEDED.get(table, "").split()) - {*DATA[code].get(table, ())} == set()
        )
        known = {*DATA["en"][table], *NOT_IN_ENGLISH.get(table, "").split()}
        unknown = [key for key in keys if key not in known and not key.isdigit()]
        # A value may be any colour.
        assert table == "value" or unknown == []
    assert DATA[code]["time"].keys() & {"in", "hence"}


@every_language
def test_our_sentences_are_known_and_well_formed(code):
    sentences, english = DATA[code]["sentences"], DATA["en"]["sentences"]
    assert {"undo", "cancel", "remember"} <= sentences.keys() <= english.keys()
    templates = {key: (text, english[key]) for key, text in sentences.items()} | {
        TEMPLATE: tuple(DATA[c]["phrases"].get(TEMPLATE, "") for c in (code, "en"))
    }
    for key, (own, whole) in templates.items():
        assert own, key
        parse_sentence(own)
        assert placeholders(own) <= placeholders(whole), key
        assert all(own.count(a) == own.count(b) for a, b in ("()", "[]")), key
    assert "{text}" in templates[TEMPLATE][0]


@every_language
def test_a_question_holds_no_yes(code):
    """A satellite may hear the end of its own question."""
    language = load_language(code)
    asked = [
        text.format_map(dict.fromkeys(placeholders(text), " "))
        for key, text in DATA[code]["phrases"].items()
        if key.startswith((*QUESTIONS, *IN_QUESTIONS, "rule.ask")) and key != "ask_when"
    ]
    assert [s for s in asked if any(t.has("yes") for t in language.tokens(s))] == []


@every_language
def test_answers(code):
    language, table, words = load_language(code), tables.load(code), DATA[code]["words"]
    order = language.say("do.unlock", name=table["names"]["lock.front"])
    wanted = {
        Answer.YES: [*table["yes"], *entries(words["yes"])],
        Answer.NO: [*table["no"], *entries(words["no"])],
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


@every_language
def test_the_table_has_a_delay_and_a_decimal_in_words(code):
    orders = tables.load(code)["orders"]
    assert [plan for plan in orders if " after " in plan]
    decimals = orders.get("set_temperature climate.thermostat 21.5", ())
    assert [said for said in decimals if "21" not in said]


@every_language
def test_the_ui_is_translated_whole(code):
    texts, english = ui_of(code), ui_of("en")
    assert faults(texts, english) == []
    assert texts.keys() - english.keys() == set()
    assert code == "en" or left_in_english(texts, english) == []
