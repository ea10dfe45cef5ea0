"""Simulated alarm panels."""

from typing import override

from homeassistant.components.alarm_control_panel import (
    AlarmControlPanelEntity,
    AlarmControlPanelEntityFeature,
    AlarmControlPanelState,
    CodeFormat,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv

from ..values import Values, flags, member, word
from .entity import SimulatedEntity, platform_for

_DEFAULT_FEATURES = (
    AlarmControlPanelEntityFeature.ARM_AWAY
    | AlarmControlPanelEntityFeature.ARM_HOME
    | AlarmControlPanelEntityFeature.ARM_NIGHT
    | AlarmControlPanelEntityFeature.TRIGGER
)


class SimulatedAlarm(SimulatedEntity, AlarmControlPanelEntity):
    """An alarm panel. With `code`, it needs that code to disarm, and takes no other."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_alarm_state = values.take(
            "state", member(AlarmControlPanelState), AlarmControlPanelState.DISARMED
        )
        self._attr_supported_features = values.take(
            "supported_features",
            flags(AlarmControlPanelEntityFeature),
            _DEFAULT_FEATURES,
        )
        self._code = values.optional("code", word)
        self._attr_code_format = values.optional("code_format", member(CodeFormat)) or (
            CodeFormat.NUMBER if self._code else None
        )
        self._attr_code_arm_required = values.take(
            "code_arm_required", cv.boolean, default=False
        )

    def _enter(self, state: AlarmControlPanelState) -> None:
        self._attr_alarm_state = state
        self.async_write_ha_state()

    def _arm(self, state: AlarmControlPanelState, code: str | None) -> None:
        # Home Assistant has already refused a missing code, if arming needs one.
        if code is not None:
            self._check(code)
        self._enter(state)

    def _check(self, code: str | None) -> None:
        if self._code is not None and code != self._code:
            raise ServiceValidationError("Wrong code")

    @override
    async def async_alarm_disarm(self, code: str | None = None) -> None:
        self._check(code)
        self._enter(AlarmControlPanelState.DISARMED)

    @override
    async def async_alarm_arm_home(self, code: str | None = None) -> None:
        self._arm(AlarmControlPanelState.ARMED_HOME, code)

    @override
    async def async_alarm_arm_away(self, code: str | None = None) -> None:
        self._arm(AlarmControlPanelState.ARMED_AWAY, code)

    @override
    async def async_alarm_arm_night(self, code: str | None = None) -> None:
        self._arm(AlarmControlPanelState.ARMED_NIGHT, code)

    @override
    async def async_alarm_arm_vacation(self, code: str | None = None) -> None:
        self._arm(AlarmControlPanelState.ARMED_VACATION, code)

    @override
    async def async_alarm_arm_custom_bypass(self, code: str | None = None) -> None:
        self._arm(AlarmControlPanelState.ARMED_CUSTOM_BYPASS, code)

    @override
    async def async_alarm_trigger(self, code: str | None = None) -> None:
        self._enter(AlarmControlPanelState.TRIGGERED)


async_setup_entry = platform_for(SimulatedAlarm)
