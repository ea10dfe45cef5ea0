"""Changes from outside, and what people and calendars are told."""

import json

import pytest
import yaml

from devtools.bench.dataset import load_datasets
from devtools.errors import UsageError

from .test_bench_runs import run

FIXTURES = """
areas: [{name: Hall}]
devices: [{name: Voice, area: hall}, {name: Other, area: hall}]
entities:
  - {id: assist_satellite.hall, device: voice}
  - {id: assist_satellite.other, device: other}
  - {id: binary_sensor.door, name: Back Door, attributes: {device_class: door}}
  - {id: switch.kettle, name: Kettle}
  - {id: climate.hall, name: Thermostat, state: heat, attributes: {temperature: 18}}
  - {id: calendar.family, name: Family Calendar}
  - {id: person.sam, name: Sam}
"""
DOOR_OPENS = {"set": {"binary_sensor.door": {"state": "on"}}}
KETTLE_ON = {"switch.kettle": {"state": "on"}}
MINUTE = {"wait": 61}


def said(sentence, tool, action, **arguments):
    call = {"tool": tool, "action": action, **arguments}
    return {"sentences": [sentence], "model": {sentence: [[call]]}}


def told(to, holds="bins"):
    return {"expect_told": [{"to": to, "holds": holds}]}


def kettle(when):
    sentence = f"turn on the kettle {when}"
    return said(sentence, "control", "turn_on", device="Kettle", when=when)


def lunch(start):
    return {
        "expect_entries": [{"to": "calendar.family", "holds": "lunch", "start": start}]
    }


REMIND = said(
    "remind me about the bins in 1 minute",
    "tell",
    "remind",
    text="bins",
    when="in 1 minute",
) | {"follow_ups": [{"expect_told": []}, MINUTE]}
HEARD = REMIND | {"context_device": "voice"}
MESSAGE = said("tell Sam bins", "tell", "message", text="bins", to="Sam") | {
    "phones": ["person.sam"]
}
LUNCH = said(
    "add lunch to the family calendar tomorrow at 1 pm",
    "control",
    "add_event",
    device="Family Calendar",
    value="lunch",
    when="tomorrow at 1 pm",
)


def write(tmp_path, *tests):
    (tmp_path / "_fixtures.yaml").write_text(FIXTURES)
    content = {"now": "2026-03-10 18:00", "tests": list(tests)}
    (tmp_path / "cases.yaml").write_text(yaml.safe_dump(content))


def results_of(tmp_path, *tests):
    write(tmp_path, *tests)
    path = tmp_path / "results.json"
    run(tmp_path, "devtools.bench", tmp_path, "--agent=steward-ideal", "--json", path)
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_change_from_outside_is_not_the_agents_but_what_it_sets_off_is(tmp_path):
    nothing = {"expect_changes": {}}
    door = kettle("when the back door opens") | {"follow_ups": [nothing, DOOR_OPENS]}
    leaves = {"set": {"person.sam": {"state": "Gym"}}}
    cold = {"set": {"climate.hall": {"attributes": {"current_temperature": 9}}}}
    who = "who was it that touched the kettle"
    results = results_of(
        tmp_path,
        door | {"expect_changes": KETTLE_ON},
        door | nothing,
        kettle("when Sam is away")
        | {
            "speaker": "person.sam",
            "follow_ups": [nothing, leaves],
            "expect_changes": KETTLE_ON,
        },
        # The device itself has changed, so its next write keeps the value.
        {
            "sentences": ["what time is it"],
            "follow_ups": [cold, "set the thermostat to 19"],
            "expect_changes": {"climate.hall": {"attributes": {"temperature": 19}}},
            "ignore_changes": {"climate.hall": ["hvac_action"]},
        },
        said(who, "review", "cause", which="kettle")
        | {
            "phones": ["person.sam"],
            "follow_ups": [{"set": KETTLE_ON, "by": "person.sam"}, who],
            "expect_response_all": ["by Sam", "today at 6:00 pm"],
        },
    )

    wrong = ["switch.kettle state: on, not off"]
    assert [each["faults"] for each in results] == [[], wrong, [], [], []]
    assert [[c["entity_id"] for c in each["unasked_changes"]] for each in results] == [
        *[["switch.kettle"]] * 3,
        ["climate.hall"],
        [],
    ]
    assert results[1]["unasked_wrong_changes"] == ["switch.kettle"]


def test_all_that_is_told_must_be_expected_where_and_when_it_is(tmp_path):
    scrap = said("scrap the bins", "review", "cancel", which="bins")
    scrapped = HEARD | {
        "follow_ups": ["scrap the bins", MINUTE],
        "model": HEARD["model"] | scrap["model"],
        "expect_told": [],
    }
    here, there = "assist_satellite.hall", "assist_satellite.other"
    cases = [
        (HEARD | told(here), []),
        (HEARD | told(there), ["missing", "unexpected"]),
        (HEARD | told(here, ["bins", "cat"]), ["missing", "unexpected"]),
        (
            HEARD | told(here) | {"follow_ups": [MINUTE, {"expect_changes": {}}]},
            ["at follow-up 2"],
        ),
        (scrapped, ["unexpected"]),
        (scrapped | {"says_yes": "always"}, []),
        (REMIND | told("notification"), []),
        (REMIND | {"expect_changes": {}}, ["unexpected"]),
        (
            REMIND
            | told("person.sam")
            | {"speaker": "person.sam", "phones": "person.sam"},
            [],
        ),
        (MESSAGE | told("person.sam") | {"recipients": "person.sam"}, []),
        (MESSAGE | told("person.sam"), ["missing"]),
        (LUNCH | lunch("2026-03-11 13:00"), []),
        (LUNCH | {"expect_any": [lunch("2026-03-12"), lunch("2026-03-11")]}, []),
        (LUNCH | lunch("2026-03-11 01:00"), ["missing", "unexpected"]),
    ]
    results = results_of(tmp_path, *(case for case, _ in cases))

    kinds = [[fault.split(":")[0] for fault in each["faults"]] for each in results]
    assert kinds == [faults for _, faults in cases]
    assert not any(each["no_order"] for each in results)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (told("person.sam"), "'person.sam' is none of"),
        ({"follow_ups": [told("calendar.family")]}, "'calendar.family' is none of"),
        ({"expect_entries": [{"to": "calendar.family"}]}, "start"),
        ({"phones": "switch.kettle"}, "phones: unknown person"),
        ({"follow_ups": [{"set": {"light.none": {}}}]}, "set: unknown entity"),
        ({"follow_ups": [{"set": {"switch.kettle": {"state": "hot"}}}]}, "hot"),
        ({"follow_ups": [DOOR_OPENS | {"by": "person.sam"}]}, "has no phone"),
        ({"follow_ups": [DOOR_OPENS | MINUTE]}, "exactly one key"),
    ],
)
def test_malformed_case(tmp_path, keys, cause):
    write(tmp_path, {"sentences": ["hi"], "expect_told": []} | keys)
    with pytest.raises(UsageError, match=cause):
        load_datasets([tmp_path])
