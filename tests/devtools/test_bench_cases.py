"""Reading folders of cases."""

from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from devtools.bench.dataset import Selection, load_datasets
from devtools.errors import UsageError
from devtools.house import FixtureError

FIXTURES = "entities: [{id: light.desk, name: Desk Lamp}]"
CASES = """
category: [light, plain]
now: 2025-03-01 09:00
tests:
  - sentences: [one, two, three]
    clear: true
    expect_changes: {light.desk: {state: on, attributes: {brightness: 9}}}
    ignore_changes: {light.desk: {attributes: [color_mode]}}
  - sentences: [vier]
    category: chat
    language: de
    follow_ups: [danke]
    expect_response: [15]
"""


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "flat"
    folder.mkdir()
    (folder / "_fixtures.yaml").write_text(FIXTURES)
    (folder / "_notes.yaml").write_text("no case")
    (folder / "cases.yaml").write_text(CASES)
    (tmp_path / "dataset_card.yaml").write_text("no case")
    return folder


def test_keys(home):
    first, _, _, last = load_datasets([home.parent])
    assert first.expectation.changes == {"light.desk": {"state": "on", "brightness": 9}}
    assert first.expectation.ignored == {"light.desk": {"color_mode"}}
    assert (first.home, first.categories) == ("flat", ("light", "plain"))
    assert (first.language, first.clear) == ("en", True)
    assert (last.language, last.clear, last.categories) == ("de", False, ("chat",))
    assert (last.follow_ups, last.expectation.responses) == (("danke",), ("15",))
    assert last.now == datetime(2025, 3, 1, 9, tzinfo=UTC)


def test_times_are_in_the_homes_zone(home):
    (home / "_fixtures.yaml").write_text(f"time_zone: America/Chicago\n{FIXTURES}")
    assert load_datasets([home])[0].now == datetime(2025, 3, 1, 15, tzinfo=UTC)


def test_choosing(home):
    cases = load_datasets([home], Selection(categories=["light"], every=2))
    assert [case.sentence for case in cases] == ["one", "three"]
    with pytest.raises(UsageError, match=r"'fan'\. There are: chat, light, plain"):
        load_datasets([home], Selection(categories=["fan"]))
    with pytest.raises(UsageError, match="No case is left"):
        load_datasets([home], Selection(texts=["five"]))


@pytest.mark.parametrize(
    ("selection", "sentences"),
    [
        (Selection(every=2, first=1), ["two", "vier"]),
        (Selection(without=["plain"]), ["vier"]),
        (Selection(texts=["TW", "dank"]), ["two", "vier"]),
    ],
)
def test_other_ways_to_choose(home, selection, sentences):
    assert [case.sentence for case in load_datasets([home], selection)] == sentences


@pytest.mark.parametrize("offset", ["+10:00", "+05:30", "-07:00"])
def test_the_leaderboards_time_sets_the_homes_zone(home, offset):
    time = f"2025-04-02 08:30{offset}"
    keys = f"expect_response: [hi], context_now: '{time}'"
    (home / "cases.yaml").write_text(f"now: 2020-01-01\n{one_test(keys)}")
    (case,) = load_datasets([home])
    local = case.now.astimezone(ZoneInfo(case.fixtures["time_zone"]))
    assert local.isoformat(" ", "minutes") == time


def test_ignored_attributes_as_a_mapping(home):
    ignored = "{light.desk: {brightness: 1, color_mode: null, state: x}}"
    keys = f"expect_changes: {{}}, ignore_changes: {ignored}"
    (home / "cases.yaml").write_text(one_test(keys))
    (case,) = load_datasets([home])
    assert case.expectation.ignored["light.desk"] == {
        "brightness",
        "color_mode",
        "state",
    }


def one_test(keys):
    return f"tests: [{{sentences: [hi], {keys}}}]"


def with_history(entity_id, time):
    history = f"{{{entity_id}: [{{at: {time}, state: on}}]}}"
    return one_test(f"expect_changes: {{}}, now: 2025-03-01, history: {history}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tests: [", "line 1"),
        ("", "expected a"),
        ("category: light", "tests"),
        ("tests: [{expect_changes: {}}]", "test 1: .*sentences"),
        (one_test("expect_change: {}"), "test 1: .*expect_change"),
        (one_test("clear: true"), "neither expect_changes nor expect_response"),
        (one_test("expect_response: [yes]"), "need quotes"),
        (one_test("expect_changes: {light.attic: {}}"), "unknown entity 'light.attic'"),
        (one_test("expect_changes: {}, setup: {fan.x: {}}"), "unknown entity 'fan.x'"),
        (one_test("expect_changes: {}, setup: {light.desk: {state: dim}}"), "'dim'"),
        (one_test("expect_changes: {}, context_device: ear"), "unknown device 'ear'"),
        (one_test("expect_changes: {}, now: noon"), "now"),
        (one_test("expect_items: {light.desk: [milk]}"), "light.desk is not a list"),
        (one_test("expect_changes: {}, follow_ups: [{wait: 5}]"), "need now"),
        (one_test("expect_changes: {}, follow_ups: [{wait: -5}]"), "at least 0"),
        (one_test("expect_changes: {}, follow_ups: [{sleep: 5}]"), "sleep"),
        (one_test("expect_changes: {}, follow_ups: [{}]"), "exactly one key"),
        (
            one_test("follow_ups: [{expect_changes: {a.b: {}}}], expect_changes: {}"),
            "'a.b'",
        ),
        (one_test("expect_any: [{expect_question: true}, {}]"), "neither"),
        (one_test("expect_any: [{expect_changes: {a.b: {}}}]"), "unknown entity"),
        (one_test("expect_changes: {light.desk: {state: {min: low}}}"), "min"),
        (one_test("expect_items: {todo.a: [{due: 2025-01-01}]}"), "summary or holds"),
        (one_test("expect_changes: {}, model: {ho: [Hello]}"), "'ho' is not said"),
        (one_test("expect_changes: {}, model: {hi: [[{device: x}]]}"), "tool"),
        (with_history("light.desk", "2025-03-02"), "is after now"),
        (with_history("light.attic", "2025-02-02"), "history: unknown entity"),
    ],
)
def test_malformed_file(home, text, cause):
    path = home / "broken.yaml"
    path.write_text(text)
    with pytest.raises(UsageError, match=cause) as caught:
        load_datasets([home])
    assert str(caught.value).startswith(f"{path}: ")
    assert "\n" not in str(caught.value)


def test_folders_without_cases(home):
    with pytest.raises(UsageError, match="not a folder"):
        load_datasets([home / "cases.yaml"])
    (home / "_fixtures.yaml").unlink()
    with pytest.raises(FixtureError, match=r"_fixtures\.yaml: No such file"):
        load_datasets([home])
    (home / "cases.yaml").unlink()
    with pytest.raises(UsageError, match="holds no cases"):
        load_datasets([home])


def test_the_projects_own_cases_load():
    assert len(load_datasets([Path(__file__).parents[2] / "benchmarks"])) >= 250
