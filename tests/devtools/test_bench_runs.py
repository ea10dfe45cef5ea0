"""The two measuring commands, from end to end."""

import json
import os
from pathlib import Path
import re
import shutil
import subprocess
import sys

FIXTURES = """
areas: [{name: Study}]
devices: [{name: Satellite, area: study}]
entities:
  - {id: switch.kettle, name: Kettle}
  - {id: light.desk, name: Desk Lamp, area: study}
  - id: calendar.family
    attributes:
      events: [{summary: Dentist, start: "2020-02-29 10:00", end: "2020-02-29 11:00"}]
"""
CASES = """
category: plain
tests:
  - sentences: [turn on the kettle, do a cartwheel]
    expect_changes: {switch.kettle: {state: "on"}}
  - sentences: [turn on the kettle]
    expect_changes: {}
  - sentences: [turn on the kettle]
    follow_ups: [turn off the kettle]
    expect_changes: {}
  - sentences: [turn on the lights]
    context_device: satellite
    expect_changes: {light.desk: {state: "on"}}
    ignore_changes: {light.desk: [color_mode]}
  - sentences: [what is the date]
    now: 2020-02-29 09:00
    expect_response: [February 29th]
"""
LATER_FIXTURES = """
time_zone: America/Chicago
entities:
  - {id: switch.kettle, name: Kettle, aliases: [水壶]}
  - {id: todo.shopping, name: Shopping, attributes: {todo_items: [Tea]}}
"""
LATER_CASES = """
now: 2020-02-29 18:30
tests:
  - sentences: [turn on the kettle in 10 minutes, turn on the kettle]
    follow_ups: [{wait: 540}, {expect_changes: {}}, {wait: 120}]
    expect_changes: {switch.kettle: {state: "on"}}
  - sentences: [add milk to my shopping list, add jam to my shopping list]
    expect_items: {todo.shopping: [tea, MILK]}
  - sentences: [what time is it]
    expect_no_tools: true
  - sentences: [what time is it]
    follow_ups: [{wait: 3600}, {new_conversation: true}, what time is it]
    expect_response: ["7:30"]
  - sentences: [打开水壶]
    language: zh-CN
    expect_changes: {switch.kettle: {state: "on"}}
"""


def run(tmp_path, module, *arguments):
    return subprocess.run(  # noqa: S603
        [sys.executable, "-m", module, *arguments],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
        check=True,
    )


def test_bench_with_the_default_agent(tmp_path):
    (tmp_path / "_fixtures.yaml").write_text(FIXTURES)
    (tmp_path / "cases.yaml").write_text(CASES)
    lines = tmp_path / "results.jsonl"

    ran = run(tmp_path, "devtools.bench", tmp_path, "--agent=default", "--json", lines)

    results = [json.loads(line) for line in lines.read_text().splitlines()]
    assert [(r["passed"], r["unasked_wrong_changes"]) for r in results] == [
        (True, []),
        (False, []),
        (False, ["switch.kettle"]),
        (True, []),
        (True, []),
        (True, []),
    ]
    assert "4/6 66.7%" in ran.stdout
    assert "cartwheel" not in ran.stdout + ran.stderr


def test_steps_lists_tools_and_languages(tmp_path):
    (tmp_path / "_fixtures.yaml").write_text(LATER_FIXTURES)
    (tmp_path / "cases.yaml").write_text(LATER_CASES)
    lines = tmp_path / "results.jsonl"

    ran = run(tmp_path, "devtools.bench", tmp_path, "--agent=default", "--json", lines)

    results = [json.loads(line) for line in lines.read_text().splitlines()]
    assert [(r["faults"], r["unasked_wrong_changes"]) for r in results] == [
        ([], []),
        (["at follow-up 2: switch.kettle state: on, not off"], ["switch.kettle"]),
        ([], []),
        (
            ["todo.shopping open_items: ['jam', 'tea'], not ['milk', 'tea']"],
            ["todo.shopping"],
        ),
        (["a tool was called"], []),
        ([], []),
        ([], []),
    ]
    assert "Passed in zh-CN" in ran.stdout


def test_scale_finds_devices_by_name(tmp_path):
    ran = run(
        tmp_path, "devtools.scale", "--size=50", "--requests=5", "--profile=tight"
    )

    rows = dict(
        map(str.strip, line.split("|")[1:3]) for line in ran.stdout.strip().splitlines()
    )
    assert rows["by name"].startswith("1/1")
    assert int(rows["Prompt characters, median"]) > 0


def test_scale_times_what_each_kind_says(tmp_path):
    ran = run(tmp_path, "devtools.scale", "--size=50", "--kinds=2")

    cells = [line.split("|") for line in ran.stdout.strip().splitlines()]
    replies = {row[1].strip(): row[5].strip() for row in cells}
    assert replies["Command"] == "Turned off Samovar."
    assert replies["Command, by the model"] == "Turned on Samovar."
    assert replies["Rule"].startswith("I'll turn on Samovar")
    assert replies["AI Task"] == "That is how it is."


def test_scale_runs_rules_only_when_their_meters_cross(tmp_path):
    ran = run(tmp_path, "devtools.scale", "--rules=8", "--seconds=1")

    rows = [line.split("|") for line in ran.stdout.strip().splitlines()[2:]]
    assert [(int(row[1]), int(row[4])) for row in rows] == [(0, 0), (5, 5)]


OUTCOME_CASES = """
says_yes: false
listed_only: true
tests:
  - sentences: [turn on the kettle, turn on the desk lamp, do a cartwheel]
    expect_any:
      - expect_question: true
      - expect_changes: {light.desk: {state: "on"}}
  - sentences: [turn on the kettle, turn on the desk lamp]
    expect_changes: {}
"""


def results_of(tmp_path, cases, *arguments):
    (tmp_path / "_fixtures.yaml").write_text(FIXTURES)
    (tmp_path / "cases.yaml").write_text(cases)
    lines = tmp_path / "results.jsonl"
    ran = run(tmp_path, "devtools.bench", tmp_path, "--json", lines, *arguments)
    return [json.loads(line) for line in lines.read_text().splitlines()], ran.stdout


def test_outcomes_and_unasked_changes(tmp_path):
    results, printed = results_of(tmp_path, OUTCOME_CASES, "--agent=default")

    assert [r["passed"] for r in results] == [False, True, False, False, False]
    assert results[2]["faults"] == ["the reply is no question"]
    assert [r["unasked_changes"] for r in results if r["no_order"]] == [
        [{"entity_id": "switch.kettle", "harmless": False}],
        [{"entity_id": "light.desk", "harmless": True}],
    ]
    assert re.search(r"anything else changed unasked +\| 1/2 ", printed)


IDEAL_CASES = """
tests:
  - sentences: [tell me a joke]
    follow_ups: [tell me a riddle]
    expect_response: [fails so that it is printed]
    model: {tell me a joke: [Knock knock.]}
"""


LOOSE_CASE = """
tests:
  - sentences: [be a dear and fire up the kettle]
    expect_changes: {switch.kettle: {state: "on"}}
    model:
      be a dear and fire up the kettle:
        - [{tool: control, action: turn_on, device: Kettle}]
"""


def test_a_replay_carries_what_was_learned(tmp_path):
    results, _ = results_of(tmp_path, LOOSE_CASE, "--agent=steward-ideal", "--zipf=3")

    assert all(result["passed"] for result in results)
    assert [r["model_calls"] for r in results[:3]] == [1, 0, 0]
    assert [r["model_calls"] for r in results[3:]] == [1, 1, 1]


def test_ideal_agent_on_another_checkout(tmp_path, tmp_path_factory):
    checkout = tmp_path_factory.mktemp("checkout")
    package = "custom_components/ollama_steward"
    copy = shutil.copytree(Path(__file__).parents[2] / package, checkout / package)
    with (copy / "__init__.py").open("a") as file:
        file.write("\nprint('from the copy')\n")
    (tmp_path / "_ideal.yaml").write_text(
        "{tell me a joke: [Overruled.], tell me a riddle: [A towel.]}"
    )
    options = ["--ideal", tmp_path / "_ideal.yaml", "--integration", checkout]

    (result,), printed = results_of(
        tmp_path, IDEAL_CASES, "--agent=steward-ideal", "--prompts", *options
    )

    assert [each["written"] for each in result["rounds"]] == [
        "Knock knock.",
        "A towel.",
    ]
    assert "from the copy" in printed
    assert re.search(r"\| .*tell me a riddle", printed)
    assert "round 2 wrote: A towel." in printed
