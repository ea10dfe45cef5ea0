"""Nothing is promised that is not on disk. These tests use real files."""

import errno
import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import storage
from homeassistant.util.file import WriteError
import pytest

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.gate.pin import hash_pin

ON, OFF = (
    ("switch.turn_on", "switch.towel_rail"),
    ("switch.turn_off", "switch.towel_rail"),
)


@pytest.fixture
def hass_storage():
    return {}


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


def full_disk():
    error = WriteError(OSError(errno.ENOSPC, "No space left on device"))
    return patch.object(storage, "write_utf8_file_atomic", side_effect=error)


def repairs(home):
    return {key for domain, key in ir.async_get(home.hass).issues if domain == DOMAIN}


@pytest.mark.parametrize("timing", ["for 10 minutes", "in 10 minutes"])
async def test_what_cannot_be_stored_is_not_promised_or_begun(home, freezer, timing):
    await home.start()
    with full_disk():
        heard = await home.say(f"turn on the towel rail {timing}")
    assert heard.speech == "I couldn't save that, so I left Towel Rail alone."
    assert f"unwritable_{DOMAIN}.schedules" in repairs(home)
    await home.wait(freezer, 601)
    assert home.calls == []
    assert not repairs(home)


async def test_a_failed_write_of_the_journal_is_noticed_and_tried_again(home, freezer):
    await home.start()
    with full_disk():
        await home.say("turn on the towel rail")
        await home.wait(freezer, 2)
    assert repairs(home) == {f"unwritable_{DOMAIN}.journal"}
    await home.wait(freezer, 31)
    assert not repairs(home)
    await home.restart()
    assert len(await home.journal()) == 1


async def test_a_job_that_cannot_be_struck_off_never_runs_twice(home, freezer):
    await home.start()
    await home.say("turn on the towel rail in 1 minute")
    with full_disk():
        await home.wait(freezer, 61)
        assert home.calls == []
        assert "couldn't save" in home.notices[0]
        await home.restart()
    await home.wait(freezer, 1)
    assert home.calls == [ON]


async def test_a_second_half_runs_once_on_a_full_disk(home, freezer):
    await home.start()
    await home.say("turn on the towel rail for 1 minute")
    with full_disk():
        await home.wait(freezer, 61)
        await home.restart()
    await home.wait(freezer, 1)
    assert home.calls == [ON, OFF]


async def test_a_cancellation_that_is_not_stored_says_so(home, freezer):
    await home.start()
    await home.say("turn on the towel rail in 1 minute")
    with full_disk():
        assert "a restart may bring it back" in (await home.say("cancel that")).speech
    await home.wait(freezer, 31)
    await home.restart()
    await home.wait(freezer, 31)
    assert home.calls == []


async def test_notes_stay_as_they_are_on_a_full_disk(home):
    await home.start()
    await home.say("remember that the bins go out on Tuesday")
    with full_disk():
        for sentence in ("remember that Sam likes tea", "forget about the bins"):
            assert "couldn't save" in (await home.say(sentence)).speech
    speech = (await home.say("what do you remember?")).speech
    assert "bins" in speech
    assert "tea" not in speech


async def test_half_an_emoji_stops_no_save(home):
    await home.start()
    await home.say("remember that cats \ud83d purr")
    await home.say("turn on the towel rail \ud83d in 10 minutes")
    await home.say("turn on the porch light", conversation_id="half \ud83d")
    await home.say("remember that the key is under the mat")
    await home.restart()
    assert "mat" in (await home.say("what do you remember?")).speech
    assert "Towel Rail" in (await home.say("what's scheduled?")).speech
    assert len(await home.journal()) == 2


async def test_a_full_disk_gives_no_free_try_at_the_pin(home):
    await home.start(strong_consent="pin", pin_hash=hash_pin("4719"))
    with full_disk():
        replies = set()
        for guess in ("1111", "4719"):
            await home.say("unlock the front door", conversation_id=guess)
            replies.add((await home.say(guess, conversation_id=guess)).speech)
    assert replies == {"I couldn't save that, so I left Front Door alone."}
    assert home.calls == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda _: "",
        lambda _: "{}",
        lambda text: json.dumps(json.loads(text) | {"data": [1]}),
    ],
    ids=["cut off", "empty", "no data", "another shape"],
)
async def test_a_damaged_count_of_misses_locks_the_pin_until_it_is_set(home, damage):
    await home.start(strong_consent="pin", pin_hash=hash_pin("4719"))
    await home.say("unlock the front door")
    await home.say("1111")
    path = Path(home.hass.config.path(".storage", f"{DOMAIN}.pin_misses"))
    await home.restart(lambda: path.write_text(damage(path.read_text())))
    for _ in range(2):
        assert "PIN is locked" in (await home.say("unlock the front door")).speech
        await home.restart()
    await home.configure(pin_hash=hash_pin("2580"))
    await home.say("unlock the front door")
    await home.say("2580")
    assert home.state("lock.front_door") == "unlocked"
