"""What waits for an agent that has been removed or disabled."""

from dataclasses import dataclass

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..home.index import HomeIndex
from ..home.view import Caller, HomeView
from .gate import RECORDS
from .judge import Occasion, async_judge
from .plan import Plan, Verdict
from .policy import Policy
from .runner import Runner
from .scheduler import Scheduler


@dataclass(frozen=True)
class _Gone:
    unique_id: str
    entity_id: str = f"{Platform.CONVERSATION}.removed"


async def async_wind_up_orphans(hass: HomeAssistant) -> None:
    """End their timed changes at once, since nothing may be running at their time."""
    if (records := hass.data.get(RECORDS)) is None:
        return
    index = HomeIndex(hass)

    async def open_view(caller: Caller) -> HomeView:
        return await HomeView.async_open(hass, index, caller)

    async def judge(view: HomeView, plan: Plan, _occasion: Occasion) -> Verdict:
        return await async_judge(view, Policy(), plan, Occasion.RESTORING)

    for unique_id in {job.agent for job in records.schedules.jobs} - _running(hass):
        agent = _Gone(unique_id)
        runner = Runner(agent, records.journal, records.schedules, lambda: None)
        scheduler = Scheduler(hass, agent, records.schedules, runner, judge, open_view)
        scheduler.async_close()
        await scheduler.async_wind_up()


def _running(hass: HomeAssistant) -> set[str]:
    registry = er.async_get(hass)

    def is_disabled(unique_id: str) -> bool:
        found = registry.async_get_entity_id(Platform.CONVERSATION, DOMAIN, unique_id)
        return found is not None and registry.entities[found].disabled

    return {
        unique_id
        for entry in hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        for unique_id in entry.subentries
        if not is_disabled(unique_id)
    }
