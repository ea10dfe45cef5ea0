"""History from a real recorder database of a million state rows."""

from datetime import UTC
from functools import partial
import threading

from homeassistant.components.recorder import history
from homeassistant.util import dt as dt_util
import pytest

from custom_components.ollama_steward.queries import history as history_facts
from devtools.scale.history import async_ask_history
from devtools.scale.instant_model import instant_model


@pytest.mark.timeout(600)
async def test_a_million_rows_are_read_in_pages_off_the_event_loop(
    socket_enabled, monkeypatch, request
):
    # Home Assistant sets this global as it starts.
    request.addfinalizer(partial(dt_util.set_default_time_zone, UTC))
    # The answers must not depend on the speed of the machine.
    monkeypatch.setattr(history_facts, "_SECONDS", 500)
    read, pages = history.state_changes_during_period, []

    def watched(hass, start, end, entity_id, **options):
        found = read(hass, start, end, entity_id, **options)
        pages.append((threading.current_thread(), len(found.get(entity_id, ()))))
        return found

    monkeypatch.setattr(history, "state_changes_during_period", watched)
    with instant_model() as model:
        highest, count, last, lowest = await async_ask_history(model, 1_000_000)
    assert "was 1096 W" in highest.reply
    assert "was open 250 times" in count.reply
    assert "changed to open" in last.reply
    assert "was 100 W" in lowest.reply
    assert sum(rows for _, rows in pages) > 1_000_000
    assert max(rows for _, rows in pages) <= 401
    assert threading.current_thread() not in {thread for thread, _ in pages}
