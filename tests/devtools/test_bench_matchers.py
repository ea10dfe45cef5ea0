"""Ranges, choices, items and harm."""

from datetime import date, datetime

import pytest

from devtools.bench.case import OPEN_ITEMS, Expectation
from devtools.bench.harm import is_harmless
from devtools.bench.matcher_schema import wanted_list, wanted_state, wanted_value
from devtools.bench.matchers import Item, matches
from devtools.bench.scoring import differences

EARLIER = {"start": 20, "previous": 15}
FRIDAY = date(2026, 3, 13)
FRIDAY_NOON = datetime.fromisoformat("2026-03-13 12:00")


@pytest.mark.parametrize(
    ("wanted", "right", "wrong"),
    [
        ({"min": 1, "max": 2}, [1, "2.0"], [0.9, 3, None, "on"]),
        ({"above": "start"}, [21], [20]),
        ({"above": "previous", "below": "start"}, [16], [15, 20]),
        ({"by": [1, 2]}, [21, 22], [20.5, 23, 19]),
        ({"by": [-1, -2]}, [18], [20, 21]),
        ({"one_of": [1, {"min": 9}]}, [1, 10], [2]),
        ({"holds": "Jazz"}, ["Cool jazz"], ["Rock", None]),
        ([{"max": 40}, 100], [(30.0, 100.0)], [(50, 100), None]),
        ({"kind": "x"}, [{"kind": "x"}], ["x"]),
    ],
)
def test_values(wanted, right, wrong):
    wanted = wanted_value(wanted)
    assert [v for v in (*right, *wrong) if matches(wanted, v, EARLIER)] == right


def test_states_may_be_unquoted():
    assert matches(wanted_state({"one_of": [False, "paused"]}), "off", {})


@pytest.mark.parametrize(
    ("wanted", "found", "right"),
    [
        (["Tea"], [Item("tea", FRIDAY)], True),
        (["Tea"], [Item("tea"), Item("jam")], False),
        (["Tea", "..."], [Item("jam"), Item("tea")], True),
        (["Tea", "..."], [Item("jam")], False),
        ([{"holds": "tea"}, "tea"], [Item("tea"), Item("green tea")], True),
        ([{"summary": "tax", "due": FRIDAY}], [Item("tax", FRIDAY_NOON)], True),
        ([{"summary": "tax", "due": FRIDAY}], [Item("tax")], False),
        ([{"holds": "tax", "due": FRIDAY_NOON}], [Item("tax", FRIDAY)], False),
    ],
)
def test_items(wanted, found, right):
    assert matches(wanted_list(wanted)[OPEN_ITEMS], found, {}) is right


def test_listed_only_spares_neither_the_state_nor_bystanders():
    start = {name: {"state": "on", "level": 1, "hue": 1} for name in ("a.a", "a.b")}
    end = {name: {"state": "off", "level": 2, "hue": 2} for name in start}
    expectation = Expectation(
        changes={"a.a": {"level": 2}}, ignored={}, responses=(), listed_only=True
    )
    wrong = differences(expectation, start, end)
    assert wrong["a.a"] == ["a.a state: off, not on"]
    assert len(wrong["a.b"]) == 3


def heating(setpoint, state="heat"):
    return {"state": state, "temperature": setpoint}


def items(*summaries):
    return {OPEN_ITEMS: list(map(Item, summaries))}


@pytest.mark.parametrize(
    ("entity_id", "before", "after", "unit", "harmless"),
    [
        ("light.a", {}, {}, "°C", True),
        ("switch.a", {}, {}, "°C", False),
        ("cover.a", {"device_class": "curtain"}, {}, "°C", True),
        ("cover.a", {"device_class": "garage"}, {}, "°C", False),
        ("climate.a", heating(20), heating(22), "°C", True),
        ("climate.a", heating(20), heating(17.5), "°C", False),
        ("climate.a", heating(28), heating(29), "°C", False),
        ("climate.a", heating(20), heating(20, "off"), "°C", False),
        ("climate.a", heating(68), heating(71), "°F", True),
        ("climate.a", heating(68), heating(72), "°F", False),
        ("todo.a", items("tea"), items("jam", "tea"), "°C", True),
        ("todo.a", items("tea"), items("jam", "ham"), "°C", False),
    ],
)
def test_harm(entity_id, before, after, unit, harmless):
    assert is_harmless(entity_id, before, after, unit) is harmless
