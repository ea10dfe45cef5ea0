"""Ask about the past of a home whose recorder holds very many rows."""

from dataclasses import dataclass
import gc
import time

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance, session_scope
from sqlalchemy import text

from ..agent import AgentOptions, async_add_agent
from ..dialogue import Dialogue
from ..home_assistant import running_home_assistant
from ..house import async_build_house
from ..ports import available_port
from .instant_model import MODEL, InstantModel
from .stalls import Stall, StallWatch

_DAYS = 10
_WATTS = {"device_class": "power", "unit_of_measurement": "W"}
_FIXTURES = {
    "entities": [
        {
            "id": "sensor.mains",
            "name": "Mains Power",
            "state": 500,
            "attributes": _WATTS,
        },
        {
            "id": "binary_sensor.shed",
            "name": "Shed Door",
            "state": "off",
            "attributes": {"device_class": "door"},
        },
    ]
}
QUESTIONS = (
    "what was the highest mains power in the last 24 hours?",
    "how many times did the shed door open in the last 5 days?",
    "when did the shed door last open?",
    "what was the lowest mains power in the last 10 days?",
)
# Rows go back from now, evenly spaced. One in a thousand is the door's.
_FILL = """
    WITH RECURSIVE row(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM row WHERE n < :rows)
    INSERT INTO states (metadata_id, state, last_updated_ts)
    SELECT
        (SELECT metadata_id FROM states_meta WHERE entity_id =
            CASE n % 1000 WHEN 500 THEN 'binary_sensor.shed' ELSE 'sensor.mains' END),
        CASE n % 2000 WHEN 500 THEN 'off' WHEN 1500 THEN 'on' ELSE 100 + n % 997 END,
        :now - n * :gap
    FROM row
"""


@dataclass(frozen=True)
class Answered:
    """One question, and what it cost."""

    question: str
    reply: str
    seconds: float
    longest: Stall


async def async_ask_history(model: InstantModel, rows: int) -> list[Answered]:
    """Fill a real recorder with ten days of rows, and ask each question."""
    async with running_home_assistant(available_port(), ("recorder",)) as hass:
        recorder = get_instance(hass)
        await recorder.async_recorder_ready.wait()
        house = await async_build_house(hass, _FIXTURES)
        await hass.async_block_till_done()
        await recorder.async_block_till_done()
        await recorder.async_add_executor_job(_fill, hass, rows)
        user = await hass.auth.async_create_user("Resident", group_ids=[GROUP_ID_ADMIN])
        agent_id = await async_add_agent(hass, model.url, MODEL, AgentOptions())
        await Dialogue(hass, house, agent_id, user.id).async_say(
            "is the shed door open?"
        )
        gc.collect()
        answers = []
        for question in QUESTIONS:
            watch = StallWatch()
            with watch.watching():
                turn = await Dialogue(hass, house, agent_id, user.id).async_say(
                    question
                )
            longest = max(watch.stalls, key=lambda stall: stall.elapsed)
            answers.append(Answered(question, turn.reply, turn.seconds, longest))
        return answers


def _fill(hass: HomeAssistant, rows: int) -> None:
    values = {"rows": rows, "now": time.time(), "gap": _DAYS * 86400 / rows}
    with session_scope(hass=hass) as session:
        session.execute(text(_FILL), values)
