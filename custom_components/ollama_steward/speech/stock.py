"""What Home Assistant has translated, for where a language has nothing of ours."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
import re
from typing import Any

from homeassistant import components
from homeassistant.util.json import load_json_object
from jinja2 import ChainableUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from .borrowed import list_values
from .text import flat

_COMPONENTS = Path(components.__file__).parent
_FILE_NAMES = {
    "zh-CN": "zh-Hans",
    "zh-HK": "zh-Hant",
    "zh-TW": "zh-Hant",
    "de-CH": "de",
}
# Where two have a state of one name, the later one words it.
_DOMAINS = """
    weather climate lawn_mower vacuum alarm_control_panel media_player person lock
    cover fan switch light binary_sensor sensor calendar button scene todo
""".split()  # noqa: SIM905
_KINDS = ("light", "switch", "fan", "climate", "lock", "cover", "vacuum")
_CLASSES = {
    "sensor": ("temperature", "humidity", "battery"),
    "cover": ("door", "window", "blind", "gate"),
}
# For a verb: its device action or service, its intent and response, and its state.
_VERBS = {
    "turn_on": ("light.turn_on", "HassTurnOn.default", "on"),
    "turn_off": ("light.turn_off", "HassTurnOff.default", "off"),
    "lock": ("lock.lock", "HassTurnOn.lock", "locked"),
    "unlock": ("lock.unlock", "HassTurnOff.lock", "unlocked"),
    "open": ("cover.open", "HassTurnOn.cover", "open"),
    "close": ("cover.close", "HassTurnOff.cover", "closed"),
    "stop": ("cover.stop", "", ""),
    "play": ("media_player.media_play", "HassMediaUnpause.default", "playing"),
    "pause": ("media_player.media_pause", "HassMediaPause.default", "paused"),
    "next_track": ("media_player.media_next_track", "HassMediaNext.default", ""),
    "previous_track": (
        "media_player.media_previous_track",
        "HassMediaPrevious.default",
        "",
    ),
    "mute": ("", "HassMediaPlayerMute.default", ""),
    "unmute": ("", "HassMediaPlayerUnmute.default", ""),
    "louder": ("media_player.volume_up", "", ""),
    "quieter": ("media_player.volume_down", "", ""),
    "start": ("vacuum.start", "HassVacuumStart.default", ""),
    "return_to_base": ("vacuum.dock", "HassVacuumReturnToBase.default", "returning"),
    "activate": ("scene.turn_on", "HassTurnOn.scene", ""),
    "run": ("light.turn_on", "HassTurnOn.script", ""),
    "press": ("button.press", "", ""),
    "disarm": ("alarm_control_panel.disarm", "", "disarmed"),
    **{
        f"arm_{mode}": (f"alarm_control_panel.arm_{mode}", "", f"armed_{mode}")
        for mode in ("away", "home", "night")
    },
}
_PAIRS = {"lock": "unlock", "open": "close", "turn_on": "turn_off"}
_OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
_ERRORS = {
    "problem.unknown_device": "no_entity",
    "problem.ambiguous": "duplicate_targets",
    "problem.unsupported": "feature_not_supported",
    "problem.read_only_device": "feature_not_supported",
}
# Phrases that signs can say in any language.
_SIGNS = {
    "ask_pin": "{changes}: PIN?",
    "ask_code": "{changes}: PIN?",
    "hidden_pin": "(PIN)",
    "sent_to_phone": "{changes} → {phone}.",
    "phone_title": "?",
    "phone_approve": "✓",
    "phone_deny": "✗",
    "several": "{count} \u00d7 {kind}",
    "percent": "{number}%",
    "degrees": "{number}°",
    "kelvin": "{number} K",
    "between": "{low}\u2013{high}",
    "do.add_item": "{name}: + {value}",
    "do.remove_item": "{name}: \u2212 {value}",
    "do.complete_item": "{name}: ✓ {value}",
    "did.add_item": "{name}: + {value}.",
    "did.remove_item": "{name}: \u2212 {value}.",
    "did.complete_item": "{name}: ✓ {value}.",
    "states.unavailable": "(?)",
    "states.unknown": "(?)",
    "state.ready": "OK",
    "state.more": "+{count}",
    "state.and_more": "+{count}.",
    "state.counted": "{count}. {listed}",
    "state.volume": "{value}",
    "state.not_one": "0.",
    "state.no_one": "0.",
    "time.moment": "{day} {clock}",
    "time.period": "{first} \u2013 {last}",
    "later.at": "{change} ({time})",
    "later.after": "{change} (+{time})",
    "later.lasts": "{change} ({time})",
    "later.until": "{change} (→ {time})",
    "later.cancelled": "✗ {changes}.",
    "later.ask_cancel": "✗ {changes}?",
    "later.none": "0.",
    "rule.unless": "✗ ({event})",
    "rule.not": "≠ {state}",
    "rule.above": "> {value}",
    "rule.below": "< {value}",
    "rule.before": "{time} \u2212 {length}",
    "rule.after": "{time} + {length}",
    "notes.forgotten": "✗ {note}.",
    "notes.ask_forget": "✗ {note}?",
    "list.open.none": "{name}: 0.",
    "list.done.none": "{name}: 0.",
    "list.due.none": "{name}: 0.",
    "calendar.none": "{when}: 0.",
    "weather.wind": "{number} {unit}",
    "weather.amount": "{number} {unit}",
    "weather.humidity": "{number}%",
    "weather.chance": "☂ {number}%",
}
_PLACEHOLDER = re.compile(r"{\w+}")
_NEGATIVE = re.compile(
    r"n't|\b(no|not|nothing|none|nobody|never|too|cancelled)\b", re.IGNORECASE
)


class Stock:
    """One language's share of Home Assistant's texts. Making one blocks."""

    def __init__(self, code: str, intents: Mapping[str, Any]) -> None:
        self._intents = intents
        responses = flat(intents.get("responses", {}))
        self._responses = {k: v for k, v in responses.items() if "TODO" not in v}
        name = f"translations/{_FILE_NAMES.get(code, code)}.json"
        texts = flat({d: load_json_object(_COMPONENTS / d / name) for d in _DOMAINS})
        # Some of the Afrikaans ones are Arabic.
        self._texts = {k: v for k, v in texts.items() if code != "af" or v < "\u0600"}
        all_day = "calendar.entity_component._.state_attributes.all_day.state"
        self._yes, self._no = (
            self._texts.get(f"{all_day}.{b}", "") for b in ("true", "false")
        )

    def word_lists(self) -> dict[str, list[str]]:
        """Return a yes, a no, the plainest verbs and the kinds of device."""
        lists = {"yes": [self._yes, "ok", "okay", "yes"], "no": [self._no]}
        for verb in ("turn_on", "turn_off", "lock", "unlock", "open", "close"):
            halves = filter(None, map(str.strip, self._action(verb).split("{name}")))
            lists[f"verb:{verb.removeprefix('turn_')}"] = [" … ".join(halves)]
        for kind in _KINDS:
            lists[f"kind:{kind}"] = [self._name(kind)]
        for domain, classes in _CLASSES.items():
            lists |= {f"kind:{each}": [self._name(domain, each)] for each in classes}
        return lists

    def phrases(self, english: Mapping[str, str]) -> dict[str, str]:
        """Return the least that is true for each of the English phrases."""
        states = self._states()
        unclear, error = self._error("no_intent"), self._error("handle_error")
        found = {
            key: _least(key, text, unclear, error)
            for key, text in english.items()
            if not key.startswith(("states.", "binary.", "camera.asked"))
        }
        for verb, (_, response, state) in _VERBS.items():
            reached = states.get(f"states.{state}")
            done = self._response(f"intents.{response}")
            told = f"{{name}}: {reached}" if reached else _named(done)
            # A question must have its verb, even if only English has one.
            found[f"do.{verb}"] = (
                _named(self._action(verb)) or told or english[f"do.{verb}"]
            )
            report = done if "{name}" in done else told or "{name}: OK"
            found[f"did.{verb}"] = f"{report}."
            if state and not reached and done:
                states[f"states.{state}"] = done.replace("{name}", "").strip()
        yes, no = (w and f"{w.capitalize()}. " for w in (self._yes, self._no))
        never_mind = self._response("intents.HassNevermind.default")
        return (
            found
            | _SIGNS
            | states
            | {
                **{key: self._error(name) or unclear for key, name in _ERRORS.items()},
                **{f"kinds.{k}": name for k in _KINDS if (name := self._name(k))},
                # A notice in the frontend, which falls back to English too.
                "local_intents_off": english["local_intents_off"],
                "cancelled": f"{never_mind or 'OK'}.",
                "say_ok": f"{unclear} ({' / '.join(filter(None, [self._yes, 'OK']))})",
                "state.agree": f"{yes}{{sentence}}",
                "state.deny": f"{no}{{sentence}}",
                "state.not_any": no.strip() or "0.",
            }
        )

    def _name(self, domain: str, device_class: str = "_") -> str:
        return self._texts.get(f"{domain}.entity_component.{device_class}.name", "")

    def _action(self, verb: str) -> str:
        """Return a verb's action, unless it was translated just as its opposite was."""
        own, opposite = (self._called(each) for each in (verb, _OPPOSITES.get(verb)))
        return own if own != opposite else ""

    def _called(self, verb: str | None) -> str:
        domain, _, name = (_VERBS[verb][0] if verb else "").partition(".")
        action = self._texts.get(f"{domain}.device_automation.action_type.{name}", "")
        action = action.replace("{entity_name}", "{name}")
        return action or self._texts.get(f"{domain}.services.{name}.name", "")

    def _response(self, key: str) -> str:
        """Return a response with `{name}` for its device, and with no full stop."""
        values = {
            "slots": {"name": "{name}"},
            "entity": "{name}",
            "state": {"domain": ""},
        }
        environment = SandboxedEnvironment(
            undefined=ChainableUndefined, finalize=lambda value: value or ""
        )
        with suppress(TemplateError, TypeError):
            text = environment.from_string(self._responses.get(key, "")).render(values)
            return " ".join(text.split()).rstrip(".?!\u3002\u0964")
        return ""

    def _error(self, name: str) -> str:
        text = self._response(f"errors.{name}")
        return text and f"{text}."

    def _states(self) -> dict[str, str]:
        listed = ("cover_states", "lock_states", "on_off_states")
        found = {
            f"states.{state}": words[0]
            for name in listed
            for state, words in list_values(self._intents, name).items()
            if words
        }
        return found | dict(_translated_states(self._texts.items()))


def _translated_states(texts: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for key, text in texts:
        match key.split("."):
            case "binary_sensor", "entity_component", device_class, "state", state:
                yield f"binary.{device_class}.{state}", text
            case domain, "entity_component", "_", "state", state if (
                domain != "calendar"
            ):
                yield f"states.{state}", text
                if domain == "climate":
                    yield f"modes.{state}", text


def _named(text: str) -> str:
    return f"{{name}}: {text}" if text and "{name}" not in text else text


def _least(key: str, english: str, unclear: str, error: str) -> str:
    """Keep a phrase's values. Alone, those of a denial would say its opposite."""
    if key.startswith(("refusal.", "fault.", "outcome.failed", "outcome.not_")):
        return error
    values = _PLACEHOLDER.findall(english)
    if key.startswith("problem.") or _NEGATIVE.search(english):
        return unclear
    if not values:
        return unclear if english.endswith((".", "?")) else "…"
    first, *rest = sorted(values, key=lambda value: value != "{name}")
    mark = english[-1] if english.endswith((".", "?")) else ""
    return ": ".join(filter(None, [first, ", ".join(rest)])) + mark
