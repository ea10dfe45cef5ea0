"""200 rules, for a month in which the clocks change and Home Assistant restarts."""

from collections import Counter
from datetime import UTC, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import callback
from homeassistant.util import dt as dt_util
import pytest

from ..household import entity
from ..scripted_ollama import control

ZONE = ZoneInfo("America/New_York")
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# The second is in the hour that repeats, and the third in the one that is skipped.
CLOCKS = (time(0, 0), time(1, 30), time(2, 30), time(7, 15), time(23, 45))
RULES = 200


@pytest.mark.parametrize("start", ["2026-02-20T12:00", "2026-10-15T12:00"])
async def test_each_rule_runs_exactly_when_it_is_due(ruled, freezer, start):
    lamps = [entity(f"light.lamp_{n}", f"Lamp {n}", "off") for n in range(RULES)]
    home = await ruled(*lamps)
    home.hass.loop.set_debug(False)
    begun = datetime.fromisoformat(start).replace(tzinfo=ZONE)
    freezer.move_to(begun)
    random, due, ran = Random(1), Counter(), Counter()  # noqa: S311
    for n in range(RULES):
        clock, day = (
            random.choice(CLOCKS),
            random.choice([6, 6, *range(7), *[None] * (n < 50)]),
        )
        when = f"every {'day' if day is None else DAYS[day]} at {clock:%I:%M %p}"
        await home.rule(
            f"lamp {n} on {when}",
            control("on", f"Lamp {n}", when=when),
            conversation_id=str(n),
        )
        for date in (begun.date() + timedelta(days=days) for days in range(31)):
            moment = datetime.combine(date, clock, ZONE).astimezone(UTC)
            if (
                day in {None, date.weekday()}
                and 0 < moment.timestamp() - begun.timestamp() < 30 * 86400
            ):
                due[f"light.lamp_{n}", moment] += 1

    @callback
    def note(event):
        moment = dt_util.utcnow().replace(microsecond=0)
        ran[event.data["service_data"]["entity_id"], moment] += 1

    home.hass.bus.async_listen(EVENT_CALL_SERVICE, note)
    for _ in range(6):
        await home.live(freezer, 5 * 86400)
        await home.restart()
    assert ran == due
    assert len(due) > 4 * RULES
