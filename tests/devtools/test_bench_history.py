"""A case's past, as the recorder gives it back."""

from datetime import UTC, datetime, timedelta
from functools import partial

from homeassistant.components.recorder import history, statistics
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from devtools.bench.case import PastState
from devtools.bench.clock import frozen_clock
from devtools.bench.history import async_record_history, running_with_recorder
from devtools.home_assistant import running_home_assistant
from devtools.house import async_build_house
from devtools.ports import available_port

NOW = datetime(2026, 3, 10, 18, tzinfo=UTC)
METER = {
    "device_class": "energy",
    "state_class": "total_increasing",
    "unit_of_measurement": "kWh",
}
FIXTURES = {
    "entities": [
        {"id": "binary_sensor.door"},
        {"id": "light.desk"},
        {"id": "sensor.meter", "state": 17, "attributes": METER},
    ]
}


def ago(hours):
    return NOW - timedelta(hours=hours)


async def test_states_and_statistics_are_recorded(socket_enabled, request):
    # Home Assistant sets this global as it starts.
    request.addfinalizer(partial(dt_util.set_default_time_zone, UTC))
    past = [
        PastState(entity_id=entity_id, time=ago(hours), state=state, attributes={})
        for entity_id, hours, state in [
            ("binary_sensor.door", 4, "off"),
            ("binary_sensor.door", 2, "on"),
            ("binary_sensor.door", 1, "off"),
            ("sensor.meter", 4, "10"),
            ("sensor.meter", 2, "17"),
        ]
    ]
    # As in a run of several cases, another Home Assistant has used the loop.
    async with running_home_assistant(available_port()):
        pass
    with frozen_clock(NOW) as clock:
        async with running_with_recorder(clock, past, "en") as hass:
            house = await async_build_house(hass, FIXTURES)
            await async_record_history(hass, clock, house.entity_ids, past)
            read = get_instance(hass).async_add_executor_job
            rows = await read(
                history.get_significant_states, hass, ago(3), None, house.entity_ids
            )
            used = await read(
                partial(
                    statistics.statistic_during_period, types={"change"}, units=None
                ),
                hass,
                ago(3),
                None,
                "sensor.meter",
            )
            door = hass.states.get("binary_sensor.door")

    assert [(row.state, row.last_changed) for row in rows["binary_sensor.door"]] == [
        ("off", ago(3)),
        ("on", ago(2)),
        ("off", ago(1)),
    ]
    assert [row.state for row in rows["light.desk"]] == ["off"]
    assert used == {"change": 7}
    assert (clock.moment, door.last_changed) == (NOW, ago(1))
