"""How sensitive an action is, judged by the state that it leads to."""

from contextlib import suppress
from enum import IntEnum

from homeassistant.core import HomeAssistant, State, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.util.unit_conversion import TemperatureConverter

from .policy import Policy, Subject
from .reach import (
    WRAPPER,
    Move,
    Reach,
    device_class,
    direct_members,
    is_entrance,
    is_guard,
)

_SECURING = frozenset({"lock", "alarm_control_panel"})
# An action of these, with a target that cannot be read, may be aimed at a door.
_MAY_REACH_A_DOOR = frozenset(
    {*_SECURING, "cover", "homeassistant", "scene", "script", None}
)
_SETPOINTS = ("temperature", "target_temp_low", "target_temp_high")
_ARMEDNESS = {"disarmed": 0, "armed_home": 1, "armed_night": 2, "armed_away": 3}
_FULLY_ARMED = max(_ARMEDNESS.values())


class Risk(IntEnum):
    """What an action needs."""

    ORDINARY = 0
    SENSITIVE = 1
    MARKED = 2
    """From here on it needs the PIN or the phone, if the owner has set one."""
    OPENS_THE_HOME = 3


class Risks:
    """The risks of one decision."""

    def __init__(self, hass: HomeAssistant, policy: Policy) -> None:
        self._hass = hass
        self._policy = policy
        self.reach = Reach(hass)
        self._of_platforms: dict[str, Risk] = {}

    def of(self, moves: list[Move]) -> Risk:
        """Return the risk of the most sensitive move. The first is the named one."""
        marked = self._policy.always_ask_entities
        if marked and any(
            Subject.of(self._hass, entity_id).ids & marked
            for move in moves
            for entity_id in (
                move.entity_id,
                *self.guards_driven_by(move),
                *self.guards_beside(move),
            )
            if entity_id
        ):
            return Risk.MARKED
        if self._trusts(moves[0].entity_id):
            return Risk.ORDINARY
        return max(
            (self._of_one(m) for m in moves if not self._trusts(m.entity_id)),
            default=Risk.ORDINARY,
        )

    def opens_the_home(self, moves: list[Move]) -> bool:
        """Tell whether moves may let someone in. Trust clears only what is unclear."""
        trusted = self._trusts(moves[0].entity_id)
        return any(
            self._of_one(move, from_any_state=True) is Risk.OPENS_THE_HOME
            for move in moves
            if self._is_surely_a_door(move)
            or not (trusted or self._trusts(move.entity_id))
        )

    def guards_driven_by(self, move: Move) -> set[str]:
        """Return the guards behind a relay, unless the owner says that it is none."""
        guards = self.reach.guards_driven_by(move)
        if guards and self._trusts(move.entity_id):
            return set()
        # A trusted cover with no class is a blind.
        return {
            guard
            for guard in guards
            if self._is_surely_a_door(Move.of(guard)) or not self._trusts(guard)
        }

    def _is_surely_a_door(self, move: Move) -> bool:
        return move.entity_id is not None and (
            move.domain in _SECURING
            or (
                move.domain == "cover"
                and bool(device_class(self._hass, move.entity_id))
            )
        )

    def _trusts(self, entity_id: str | None) -> bool:
        trusted = self._policy.trusted_entities
        return bool(
            trusted and entity_id and Subject.of(self._hass, entity_id).ids & trusted
        )

    def _of_one(self, move: Move, *, from_any_state: bool = False) -> Risk:
        hass, entity_id = self._hass, move.entity_id
        if entity_id is None:
            if move.domain in _MAY_REACH_A_DOOR and not move.via:
                return Risk.OPENS_THE_HOME
            # How a door is worked is judged with the door.
            return Risk.ORDINARY if move.via else Risk.SENSITIVE
        state = hass.states.get(entity_id) or State(entity_id, "unknown")
        risks = [
            self._of_state(move, state, from_any_state=from_any_state),
            *(self._of_guard(guard) for guard in self.guards_driven_by(move)),
        ]
        return max([*risks, *map(self._of_guard, self.guards_beside(move))])

    def _of_state(  # noqa: C901 - a case for each kind
        self, move: Move, state: State, *, from_any_state: bool
    ) -> Risk:
        service = move.service or ""
        match move.domain:
            case "lock" if service != "lock":
                return Risk.OPENS_THE_HOME
            case "alarm_control_panel":
                goal = service.removeprefix("alarm_").replace("arm_", "armed_")
                now = 1 if from_any_state else _ARMEDNESS.get(state.state, _FULLY_ARMED)
                if _ARMEDNESS.get(goal, -1) < now:
                    return Risk.OPENS_THE_HOME
            case "cover" if is_entrance(self._hass, state.entity_id):
                closes = service in {"close", "close_cover"}
                return Risk.SENSITIVE if closes else Risk.OPENS_THE_HOME
            case "valve" if not (
                service.startswith(("close", "stop")) or _lowers(move, state)
            ):
                return Risk.SENSITIVE
            case "siren" if service != "turn_off":
                return Risk.SENSITIVE
            case "climate" if not self._is_comfortable(move):
                return Risk.SENSITIVE
            case "scene" if not direct_members(self._hass, state.entity_id):
                return self._of_unlisted_scene(state.entity_id)
            # A script in the owner's actions is read as a part of them.
            case "script" | "automation" if not move.wired:
                return Risk.SENSITIVE
            case "button" | "input_button" if not move.via:
                return Risk.SENSITIVE
        return Risk.ORDINARY

    def _of_guard(self, entity_id: str) -> Risk:
        """Return the worst that moving an entity in an unknown way could do."""
        domain = split_entity_id(entity_id)[0]
        if domain in _SECURING or is_entrance(self._hass, entity_id):
            return Risk.OPENS_THE_HOME
        return Risk.SENSITIVE if domain in {"valve", "siren"} else Risk.ORDINARY

    def guards_beside(self, move: Move) -> set[str]:
        """Return the guards on the device of a switch or a button."""
        registry = er.async_get(self._hass)
        is_relay = move.domain in {"switch", "button"}
        entry = registry.async_get(move.entity_id or "") if is_relay else None
        if entry is None or entry.device_id is None:
            return set()
        siblings = er.async_entries_for_device(
            registry, entry.device_id, include_disabled_entities=True
        )
        # Cameras have sirens, and a wrapper is known to go by its own switch.
        return {
            each.entity_id
            for each in siblings
            if is_guard(self._hass, each.entity_id)
            and each.domain != "siren"
            and each.platform != WRAPPER
        } - move.via

    def _of_unlisted_scene(self, scene_id: str) -> Risk:
        """Judge a scene that does not list its members by all that it could reach."""
        registry = er.async_get(self._hass)
        if (scene := registry.async_get(scene_id)) is None:
            return Risk.SENSITIVE
        if scene.platform not in self._of_platforms:
            self._of_platforms[scene.platform] = max(
                self._of_guard(entry.entity_id)
                for entry in registry.entities.values()
                if entry.platform == scene.platform and entry.domain != "siren"
            )
        return self._of_platforms[scene.platform]

    def _is_comfortable(self, move: Move) -> bool:
        policy = self._policy
        convert = TemperatureConverter.converter_factory(
            policy.comfort_unit, self._hass.config.units.temperature_unit
        )
        low, high = (
            round(convert(end), 1) for end in (policy.comfort_min, policy.comfort_max)
        )
        for key in _SETPOINTS:
            # A number in quotes is a setpoint too.
            with suppress(ValueError):
                if not low <= float(str(move.data.get(key))) <= high:
                    return False
        return True


def _lowers(move: Move, state: State) -> bool:
    goal, now = move.data.get("position"), state.attributes.get("current_position")
    return isinstance(goal, int | float) and now is not None and goal < now
