"""What the first release stored opens whole."""

import json
from pathlib import Path

from pytest_homeassistant_custom_component.common import MockConfigEntry, MockUser

from custom_components.ollama_steward.const import DOMAIN

FOLDER = Path(__file__).with_name("released") / "version_1"
FILES = {path.name: path.read_text() for path in FOLDER.iterdir()}


async def test_the_files_of_version_1_open_whole(home, hass, hass_storage, freezer):
    files = {name: json.loads(text) for name, text in FILES.items()}
    stored = files.pop("config_entry.json")
    journal = json.loads(FILES[f"{DOMAIN}.journal"])["data"]["entries"]
    ann = MockUser(id=files[f"{DOMAIN}.notes"]["data"]["notes"][1]["owner"])
    ann.add_to_hass(hass)
    hass_storage.update(files)
    await hass.config.async_set_time_zone("UTC")
    freezer.move_to("2027-01-05T12:01:00+00:00")
    await home.build(overrides={"switch.towel_rail": {"state": "on"}})
    await home.load(
        MockConfigEntry(
            domain=DOMAIN,
            data=stored["data"] | {"url": home.ollama.url},
            version=stored["version"],
            minor_version=stored["minor_version"],
            subentries_data=stored["subentries"],
        )
    )

    assert stored["subentries"][0]["data"].items() <= home.subentry.data.items()
    assert await home.journal() == journal[::-1]
    notes = (await home.say("what do you remember?", user=ann)).speech
    assert "the spare key is under the mat" in notes
    assert "Sam likes green tea" in notes
    assert "green tea" not in (await home.say("what do you remember?")).speech
    assert "PIN is locked" in (await home.say("unlock the front door")).speech

    for minutes, call in [
        (9, ("switch.turn_on", "switch.coffee_maker")),
        (10, ("switch.turn_off", "switch.towel_rail")),
        (40, ("light.turn_on", "light.desk_lamp")),
    ]:
        home.calls.clear()
        await home.wait(freezer, minutes * 60)
        assert home.calls == [call]
    assert home.state("light.desk_lamp", "brightness") == 102
