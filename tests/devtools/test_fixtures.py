"""A malformed fixture is refused, with its file and the cause."""

import pytest

from devtools.house import FixtureError, async_build_house, load_fixtures


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected a"),
        ("entities: [", "line 1"),
        ("time_zone: Mars/Base", "time_zone"),
        ("unit_system: cubits", "unit_system"),
        ("entites: []", "entites"),
        ("entities: [{name: Lamp}]", "required key"),
        ("entities: [{id: lamp}]", "lamp"),
        ("entities: [{id: toaster.a}]", "toaster entities are not simulated"),
        ("entities: [{id: light.a}, {id: light.a}]", "more than once"),
        ("entities: [{id: light.a, area: attic}]", "unknown area 'attic'"),
        ("entities: [{id: light.a, device: hub}]", "unknown device 'hub'"),
        ("entities: [{id: light.a, state: dim}]", "light.a: state: 'dim'"),
        ("entities: [{id: light.a, attributes: {brightness: 300}}]", "0 and 255"),
        ("entities: [{id: fan.a, attributes: {supported_features: [FLY]}}]", "FLY"),
        ("entities: [{id: calendar.a, attributes: {events: [{}]}}]", "events"),
        ("entities: [{id: select.a}]", "select.a: it has no options"),
        ("entities: [{id: water_heater.a, state: gas}]", "'gas' is not one of on, off"),
        ("entities: [{id: vacuum.a, attributes: {cleanable_areas: x}}]", "area 'x'"),
        ("entities: [{id: input_number.a}]", "input_number.a: required key"),
        ("entities: [{id: script.a}]", "script.a: it has no sequence"),
        ("entities: [{id: scene.a}]", "scene.a: expected"),
    ],
)
def test_malformed_file(tmp_path, text, cause):
    path = tmp_path / "_fixtures.yaml"
    path.write_text(text)
    with pytest.raises(FixtureError, match=cause) as error:
        load_fixtures(path)
    assert str(error.value).startswith(f"{path}: ")
    assert "\n" not in str(error.value)


def test_missing_file(tmp_path):
    with pytest.raises(FixtureError, match=r"gone\.yaml: No such file"):
        load_fixtures(tmp_path / "gone.yaml")


async def test_setup_of_an_unknown_entity_builds_nothing(hass):
    with pytest.raises(FixtureError, match=r"unknown entity 'light\.b'"):
        await async_build_house(
            hass, {"entities": [{"id": "light.a"}]}, {"light.b": {"state": "on"}}
        )
    assert hass.states.get("light.a") is None
