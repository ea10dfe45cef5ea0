"""Asking by consequence: how much evidence a change needs. This is gate rule 4."""

from homeassistant.const import UnitOfTemperature
from homeassistant.util.unit_conversion import TemperatureDeltaConverter

from ..home.action import Action
from ..home.values import TEMPERATURE
from ..home.view import HomeView
from .reach import is_window_dressing

_HARMLESS_DEGREES = 2
# The least confidence of the model at which each runs unasked.
_SURE_IF_HARMLESS = 0.5
_SURE_IF_ORDINARY = 0.7
_LEFT_OVER_IF_HARMLESS = 1


def is_doubtful(view: HomeView, action: Action) -> bool:
    """Tell whether the evidence is too thin for what an action could do."""
    evidence = action.evidence
    if evidence.guarded:
        return True
    if not _is_harmless(view, action):
        sure = evidence.confidence >= _SURE_IF_ORDINARY
        sure &= not evidence.left_over
        return not (evidence.named and evidence.value_said and sure)
    hinted = evidence.hinted and not evidence.outside_text
    sure = evidence.confidence >= _SURE_IF_HARMLESS
    sure &= evidence.left_over <= _LEFT_OVER_IF_HARMLESS
    return not (sure and (evidence.named or hinted))


def _is_harmless(view: HomeView, action: Action) -> bool:
    entity = action.entity
    if entity.domain == "climate" and action.verb.value is TEMPERATURE:
        now = TEMPERATURE.current(view.state(entity))
        limit = TemperatureDeltaConverter.convert(
            _HARMLESS_DEGREES,
            UnitOfTemperature.CELSIUS,
            view.hass.config.units.temperature_unit,
        )
        goal = action.value
        return (
            now is not None
            and isinstance(goal, int | float)
            and abs(goal - now) <= limit
        )
    return (
        entity.domain in {"light", "fan", "media_player"}
        or action.verb.name in {"add_item", "tell", "notify"}
        or is_window_dressing(view.hass, entity.entity_id)
    )
