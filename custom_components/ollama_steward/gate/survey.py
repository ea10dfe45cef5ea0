"""What the gate would decide about an entity, whatever was asked of it."""

from ..home.action import Action
from ..home.entity import ExposedEntity
from ..home.kinds import verbs_of
from ..home.view import HomeView
from .judge import Occasion, async_judge
from .plan import Plan, Source, Verdict
from .policy import Policy


async def async_survey(
    view: HomeView, policy: Policy, entity: ExposedEntity
) -> list[Verdict]:
    """Return a verdict for each verb of an entity."""
    plans = (
        Plan((Action(entity, verb),), Source.SENTENCE, "")
        for verb in verbs_of(view.state(entity)).values()
        if not verb.steps
    )
    return [await async_judge(view, policy, plan, Occasion.AGREED) for plan in plans]
