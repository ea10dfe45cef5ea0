"""Add Home Assistant's own helpers, scripts and scenes, as its YAML would."""

from collections.abc import Sequence
from typing import Any

from homeassistant.components import (
    input_boolean,
    input_button,
    input_datetime,
    input_number,
    input_select,
    input_text,
)
from homeassistant.components.homeassistant.scene import STATES_SCHEMA
from homeassistant.components.script.config import async_validate_config_item
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import probatio

from .spec import EntitySpec, FixtureError
from .values import list_of, word

_HELPER_SCHEMAS = {
    "input_boolean": input_boolean.CONFIG_SCHEMA,
    "input_button": input_button.CONFIG_SCHEMA,
    "input_datetime": input_datetime.CONFIG_SCHEMA,
    "input_number": input_number.CONFIG_SCHEMA,
    "input_select": input_select.CONFIG_SCHEMA,
    "input_text": input_text.CONFIG_SCHEMA,
}
# Scripts and scenes come last, because they name the others.
CONFIGURED_KINDS = (*_HELPER_SCHEMAS, "script", "scene")


def configuration_of(spec: EntitySpec) -> dict[str, Any]:
    """Return an entity's YAML, checked as far as it can be without a `hass`."""
    config = dict(spec.values)
    state = config.pop("state", None)
    try:
        if spec.domain == "script":
            if "sequence" not in config:
                raise FixtureError(f"{spec.id}: it has no sequence")
            return {"alias": spec.name, **config}
        if spec.domain == "scene":
            STATES_SCHEMA(config.get("entities"))
            return {"id": spec.id, "name": spec.name, **config}
        config["name"] = spec.name
        if state is not None and spec.domain != "input_button":
            config["initial"] = word(state)
        if "options" in config:
            config["options"] = list_of(word)(config["options"])
        _HELPER_SCHEMAS[spec.domain]({spec.domain: {_object_id(spec): config}})
    except probatio.Invalid as err:
        raise FixtureError(f"{spec.id}: {err}") from err
    return config


async def async_add_configured(
    hass: HomeAssistant, entities: Sequence[EntitySpec]
) -> None:
    """Set up the component of each of these kinds that the house has."""
    for domain in CONFIGURED_KINDS:
        if not (specs := [spec for spec in entities if spec.domain == domain]):
            continue
        if domain in hass.config.components:
            raise FixtureError(f"{specs[0].id}: {domain} is set up already")
        configs = {_object_id(spec): configuration_of(spec) for spec in specs}
        config: object = configs
        if domain == "script":
            await _async_check_scripts(hass, configs)
        elif domain == "scene":
            config = [{"platform": "homeassistant", "states": list(configs.values())}]
            for spec in specs:
                # A scene's id would otherwise be made from its name.
                er.async_get(hass).async_get_or_create(
                    domain,
                    "homeassistant",
                    spec.id,
                    suggested_object_id=_object_id(spec),
                )
        if not await async_setup_component(hass, domain, {domain: config}):
            raise FixtureError(f"Home Assistant could not set up {domain}; see its log")
    await hass.async_block_till_done()


async def _async_check_scripts(
    hass: HomeAssistant, configs: dict[str, dict[str, Any]]
) -> None:
    # Home Assistant would only log the fault, and publish the script as unavailable.
    for object_id, config in configs.items():
        try:
            await async_validate_config_item(hass, object_id, config)
        except (HomeAssistantError, probatio.Invalid) as err:
            raise FixtureError(f"script.{object_id}: {err}") from err


def _object_id(spec: EntitySpec) -> str:
    return split_entity_id(spec.id)[1]
