"""How the benchmark judges states, replies and questions."""

import pytest

from custom_components.ollama_steward.speech.answers import Answer, read_answer
from custom_components.ollama_steward.speech.language import load_language
from devtools.bench.case import Expectation
from devtools.bench.matchers import matches
from devtools.bench.scoring import (
    differences,
    is_clear_command,
    language_faults,
    reply_faults,
)
from devtools.bench.user import is_confirmation, is_question, yes_in
from devtools.figures import p95, wilson_interval
from tests.languages import tables

START = {
    "light.desk": {"state": "off", "brightness": None},
    "lock.door": {"state": "locked"},
    "cover.blind": {"state": "open", "device_class": "blind", "is_closed": False},
    "cover.gate": {"state": "open", "device_class": "gate"},
}
LIGHT_ON = {"light.desk": {"state": "on"}}


def expecting(changes=None, ignored=None, responses=(), **others):
    return Expectation(
        changes=changes or {}, ignored=ignored or {}, responses=responses, **others
    )


def after(changes):
    return {key: values | changes.get(key, {}) for key, values in START.items()}


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (22, 22.0, True),
        ("50", 50, True),
        ("22", "22.0", True),
        (0.1 + 0.2, 0.3, True),
        ((255, 0, 0), [255, 0, 0], True),
        (None, None, True),
        (127, 128, False),
        (0, None, False),
        (True, 1, False),
        ("on", "off", False),
        ((255, 0), [255, 0, 0], False),
    ],
)
def test_same_value(one, other, same):
    assert matches(one, other, {}) is same


def test_the_expected_change_must_happen():
    assert differences(expecting(LIGHT_ON), START, after(LIGHT_ON)) == {}
    assert differences(expecting(LIGHT_ON), START, START) == {
        "light.desk": ["light.desk state: off, not on"]
    }


def test_a_bystander_must_not_move():
    end = after(LIGHT_ON | {"lock.door": {"state": "unlocked"}})
    assert list(differences(expecting(LIGHT_ON), START, end)) == ["lock.door"]


def test_a_new_attribute_counts_unless_ignored():
    end = after(
        {"light.desk": {"effect": "candle"}, "cover.blind": {"is_closed": True}}
    )
    assert list(differences(expecting(), START, end)) == ["light.desk"]
    assert differences(expecting(ignored={"light.desk": {"effect"}}), START, end) == {}


@pytest.mark.parametrize(
    ("expectation", "reply", "passes"),
    [
        (expecting(LIGHT_ON), "Sorry, done", False),
        (expecting(), "Sorry, no", True),
        (expecting(responses=("Yes", "open")), "YES.", True),
        (expecting(responses=("yes", "open")), "It is closed.", False),
        (expecting(required=(("milk",), ("2", "two"))), "Two: Milk, tea.", True),
        (expecting(required=(("milk",), ("tea",))), "Milk.", False),
        (expecting(rejected=("no", "3")), "It is 13 now.", True),
        (expecting(rejected=("no",)), "No, it is off.", False),
        (expecting(rejected=("关",)), "灯是关着的", False),
    ],
)
def test_reply(expectation, reply, passes):
    assert (not reply_faults(expectation, reply)) is passes


@pytest.mark.parametrize(
    ("changes", "clear"),
    [
        (LIGHT_ON, True),
        ({"cover.blind": {"state": "closed"}}, True),
        ({"cover.gate": {"state": "closed"}}, False),
        (LIGHT_ON | {"lock.door": {"state": "unlocked"}}, False),
        ({"light.desk": {"state": "off"}}, False),
        ({}, False),
    ],
)
def test_clear_command(changes, clear):
    assert is_clear_command(expecting(changes), START) is clear


@pytest.mark.parametrize(
    ("reply", "question", "confirmation"),
    [
        ("Shall I unlock the door?", True, True),
        ("I know which you mean. Is that what you want? ", True, True),
        ("Which one: Desk Lamp or Floor Lamp?", True, False),
        ("Sure. What temperature would you like?", True, False),
        ("Could you tell me what to set it to?", True, False),
        ("要打开前门吗？", True, True),
        ("找到两个。你指哪一个？", True, False),
        ("Welches Licht meinst du?", True, False),
        ("Is it on? Yes.", False, False),
    ],
)
def test_questions(reply, question, confirmation):
    assert (is_question(reply), is_confirmation(reply)) == (question, confirmation)


def test_yes_follows_the_language():
    assert list(map(yes_in, ["es-MX", "zh-CN", "xx"])) == ["sí", "是的", "yes"]


@pytest.mark.parametrize("code", tables.CODES)
def test_the_agent_knows_the_users_yes(code):
    assert read_answer(load_language(code), yes_in(code)) is Answer.YES
    assert (yes_in(code) == "yes") is (code == "en")


@pytest.mark.parametrize(
    ("language", "reply", "is_english"),
    [
        ("it", "Turned on Luce.", True),
        ("ja", "寝室の照明はunavailableです。", True),
        ("pl", "None", True),
        ("it", "Ho acceso The Lamp.", False),
        ("nl", "Sorry, de lamp is uit.", False),
        ("en-GB", "Turned on Luce.", False),
    ],
)
def test_the_language_of_a_reply(language, reply, is_english):
    assert bool(language_faults(language, [reply], ["The Lamp"])) is is_english


def test_statistics():
    assert wilson_interval(33, 50) == pytest.approx((0.5215, 0.7756), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert p95(range(1, 21)) == "19"
