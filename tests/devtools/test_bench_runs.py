"""The two measuring commands, from end to end."""

import json
import os
from pathlib import Path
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


def test_scale_finds_devices_by_name(tmp_path):
    ran = run(
        tmp_path, "devtools.scale", "--size=50", "--requests=5", "--profile=tight"
    )

    rows = dict(
        map(str.strip, line.split("|")[1:3]) for line in ran.stdout.strip().splitlines()
    )
    assert rows["by name"].startswith("1/1")
    assert int(rows["Prompt characters, median"]) > 0
