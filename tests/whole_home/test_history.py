from datetime import datetime

from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_import_statistics
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.ollama_steward.queries import recorded

from ..household import entity
from ..scripted_ollama import LARGE, call, calls, says

METER = entity(
    "sensor.energy",
    "House Energy",
    "0",
    device_class="energy",
    state_class="total_increasing",
    unit_of_measurement="kWh",
)
PAST = [
    (
        "10T12:00",
        {
            "binary_sensor.back_door": "on",
            "sensor.bedroom_temperature": "21",
            "sensor.energy": "100",
        },
    ),
    ("10T12:05", {"binary_sensor.back_door": "off"}),
    ("11T03:10", {"sensor.bedroom_temperature": "15.2", "sensor.energy": "101.5"}),
    ("11T06:00", {"sensor.bedroom_temperature": "19", "light.porch": "on"}),
    (
        "11T07:30",
        {"light.porch": "off", "binary_sensor.back_door": "on", "sensor.energy": "2"},
    ),
    ("11T07:31", {"binary_sensor.back_door": "unavailable", "person.sam": "home"}),
    ("11T07:32", {"binary_sensor.back_door": "on"}),
    ("11T08:15", {"binary_sensor.back_door": "off", "person.sam": "Work"}),
    ("11T15:00", {}),
]


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Have the recorder ready before Home Assistant starts."""


@pytest.fixture
async def lived_in(recorder_mock, open_home, freezer, monkeypatch):
    monkeypatch.setattr(recorded, "_PAGE", 2)
    freezer.move_to("2026-03-10T11:00:00-04:00")
    recorder_mock.states_manager._oldest_ts = None  # noqa: SLF001
    home = await open_home(METER)
    for time, states in PAST:
        freezer.move_to(datetime.fromisoformat(f"2026-03-{time}:00-04:00"))
        for entity_id, state in states.items():
            home.hass.states.async_set(
                entity_id, state, home.hass.states.get(entity_id).attributes
            )
        await async_wait_recording_done(home.hass)
    return home


async def test_the_past_is_summarised_in_local_time(lived_in):
    wrong = {}
    for sentence, answer in [
        (
            "when did the back door last open?",
            "The last time Back Door changed to open was today at 7:30 am.",
        ),
        (
            "how many times did the back door open yesterday",
            "Back Door was open once, yesterday at 12:00 pm.",
        ),
        ("was the garage opened today?", "No. Garage Door stayed closed today."),
        (
            "how long was the porch light on today?",
            "Porch Light was on for 1 hour and 30 minutes today.",
        ),
        (
            "how long has the back door been closed",
            "Back Door has been closed for 6 hours and 45 minutes.",
        ),
        ("was the porch light on at 7 am", "Porch Light was on today at 7:00 am."),
        (
            "how cold did the bedroom get last night?",
            "was 15.2 °C. That was at 3:10 am.",
        ),
        (
            "what was the bedroom temperature at 4 am",
            "Bedroom Temperature was 15.2 °C today at 4:00 am.",
        ),
        (
            "what was the temperature in the bedroom today",
            "between 15.2 °C and 21 °C today, and 18.7 °C on average.",
        ),
        ("how much energy today?", "House Energy counted 3.5 kWh today."),
        ("when did Sam leave the house?", "today at 8:15 am."),
        ("when did Sam get home", "today at 7:31 am."),
        (
            "how cold was the bedroom last month",
            "Nothing was recorded for Bedroom Temperature",
        ),
    ]:
        if answer not in (
            speech := (await lived_in.say(sentence, conversation_id=sentence)).speech
        ):
            wrong[sentence] = speech
    assert wrong == {}
    assert lived_in.ollama.requests == []


async def test_a_thermostats_own_reading_and_a_long_period(lived_in):
    heard = await lived_in.say("what was the thermostat's average yesterday?")
    assert heard.speech == "The average Thermostat yesterday was 19.5 degrees."
    week = [
        {
            "start": datetime.fromisoformat(f"2026-03-0{day}T04:00:00+00:00"),
            "sum": total,
            "state": total,
        }
        for day, total in ((2, 10), (3, 30), (7, 52))
    ]
    about = {
        "source": "recorder",
        "statistic_id": "sensor.energy",
        "name": None,
        "has_sum": True,
        "mean_type": StatisticMeanType.NONE,
        "unit_class": "energy",
        "unit_of_measurement": "kWh",
    }
    async_import_statistics(lived_in.hass, about, week)
    await async_wait_recording_done(lived_in.hass)
    heard = await lived_in.say("how much energy did we use last week?")
    assert heard.speech.startswith("House Energy counted 42 kWh from Monday March 2")


async def test_a_model_gets_the_summary_and_no_rows(lived_in):
    await lived_in.configure(model=LARGE)
    await lived_in.say(
        "why am I so tired?",
        calls(call("read", device="Bedroom Temperature", when="last night")),
        says("It was cold."),
    )
    assert lived_in.ollama.last_message.startswith(
        "Bedroom Temperature was between 15.2 °C and 21 °C"
    )
