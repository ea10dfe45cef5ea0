"""Languages with no file of ours. The sentences are model-written."""

from dataclasses import dataclass
import re
from string import Formatter

from home_assistant_intents import get_languages
import pytest

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.gate.pin import hash_pin
from custom_components.ollama_steward.speech import language as languages
from custom_components.ollama_steward.speech.language import read_file
from tests.scripted_ollama import call, calls, control, says

from . import tables


@dataclass
class Case:
    code: str
    lamp: str
    door: str
    plain: tuple[str, str]
    """An order that Home Assistant's sentences match, and the reply."""
    loose: str
    question: tuple[str, str]
    unlock: tuple[str, str]
    yes: str
    unlisted_yes: str
    pin: str

    async def start(self, home, **settings):
        names = {"light.kitchen": self.lamp, "lock.front": self.door}
        await tables.start(home, names, **settings)

    async def ask_to_unlock(self, home):
        return await home.say_to_first_choice(self.unlock[0], language=self.code)


CASES = [
    Case(
        "sk",
        "Lampa",
        "Dvere",
        ("zapni Lampa", "Zapínam Lampa."),
        "rozsvieť lampu",
        ("svieti ešte tá lampa?", "Lampa: Neaktívny."),
        ("odomkni Dvere", "Odomknúť Dvere?"),
        "Áno.",
        "Jasné",
        "štyri sedem jeden deväť",
    ),
    Case(
        "vi",
        "Đèn bếp",
        "Cửa chính",
        ("bật Đèn bếp", "đã bật Đèn bếp."),
        "thắp đèn bếp",
        ("đèn bếp hiện giờ ra sao?", "Đèn bếp: Tắt."),
        ("mở khóa Cửa chính", "Mở khóa Cửa chính?"),
        "Có",
        "Vâng",
        "bốn bảy một chín",
    ),
    Case(
        "zh-TW",
        "檯燈",
        "大門",
        ("打開檯燈", "檯燈已打開."),
        "點亮檯燈",
        ("檯燈現在怎麼樣？", "檯燈: 關閉."),
        ("解鎖大門", "解鎖大門?"),
        "是",
        "確認",
        "四七一九",
    ),
]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.code)


@each_case
async def test_a_plain_order_needs_no_model(home, case):
    await case.start(home)
    heard = await home.say(case.plain[0], language=case.code)
    assert (heard.speech, heard.model_calls) == (case.plain[1], 0)
    assert home.calls == [("light.turn_on", "light.kitchen")]


@each_case
async def test_the_models_order_and_a_question(home, case):
    await case.start(home)
    heard = await home.say(
        case.question[0], calls(call("read", device=case.lamp)), language=case.code
    )
    assert (heard.speech, home.calls) == (case.question[1], [])
    turn_on = calls(control("turn_on", case.lamp))
    heard = await home.say(case.loose, turn_on, language=case.code)
    assert (heard.speech, heard.model_calls) == (case.plain[1], 1)
    assert home.calls == [("light.turn_on", "light.kitchen")]


@each_case
async def test_a_yes_that_is_not_known_changes_nothing_and_says_so(home, case):
    await case.start(home)
    assert (await case.ask_to_unlock(home)).speech == case.unlock[1]
    heard = await home.say(case.unlisted_yes, says("Done."), language=case.code)
    assert heard.speech.endswith(f"({case.yes.rstrip('.')} / OK)")
    await home.say(case.yes, says("."), language=case.code)
    assert home.calls == []

    await case.ask_to_unlock(home)
    await home.say(case.yes, language=case.code)
    assert home.calls == [("lock.unlock", "lock.front")]


@each_case
async def test_a_pin_counts_in_words_and_is_kept_secret(home, case, caplog):
    await case.start(home, strong_consent="pin", pin_hash=hash_pin("4719"))
    await case.ask_to_unlock(home)
    await home.say(case.pin, language=case.code)
    assert home.calls == [("lock.unlock", "lock.front")]
    await home.say(f"{case.unlock[0]} {case.pin}", language=case.code)
    logged = [r.getMessage() for r in caplog.records if DOMAIN in r.name]
    assert (
        case.pin not in f"{home.ollama.everything_sent}{await home.journal()}{logged}"
    )


async def test_a_word_that_may_be_a_not_forces_a_question(home):
    await tables.start(home, {"switch.coffee": "Kávovar"})
    turn_on = calls(control("turn_on", "Kávovar"))
    heard = await home.say("kávovar radšej nezapínaj", turn_on, language="sk")
    assert (heard.speech, home.calls) == ("Zapnúť Kávovar?", [])


async def test_the_models_guess_at_a_state_gives_way_to_the_state(home):
    await CASES[0].start(home)
    heard = await home.say(CASES[0].question[0], says("Áno, svieti."), language="sk")
    assert heard.speech == CASES[0].question[1]


async def test_a_delay_is_kept(home, freezer):
    await CASES[0].start(home)
    await home.say_to_first_choice("rozsvieť lampu o 10 minút", language="sk")
    assert home.calls == []
    await home.wait(freezer, 601)
    assert home.calls == [("light.turn_on", "light.kitchen")]


async def test_the_models_claim_never_stands_alone(home):
    await CASES[0].start(home)
    heard = await home.say("uvar kávu", says("Hotovo."), language="sk")
    assert heard.speech.startswith("Prepáč, tomuto povelu nerozumiem.")


async def test_the_model_answers_in_the_language(home):
    await CASES[0].start(home)
    heard = await home.say("Prečo je obloha modrá?", says("Pre vzduch."), language="sk")
    assert heard.speech == "Pre vzduch."


async def test_only_the_languages_in_use_are_loaded(home, monkeypatch):
    monkeypatch.setattr(languages, "_LOADED", loaded := {})
    await CASES[0].start(home)
    await home.say(CASES[0].plain[0], language="sk-SK")
    assert loaded.keys() == {"en", "sk"}


def test_every_other_language_has_every_phrase_and_hardly_any_english():
    english = read_file("en")["phrases"]
    keys = [k for k in english if not k.startswith(("states.", "binary.", "camera.a"))]
    copied = set()
    for code in (code for code in get_languages() if not read_file(code)):
        language = languages.Language(code)
        for key in keys:
            fields = {name for _, name, _, _ in Formatter().parse(english[key]) if name}
            said = language.say(key, **dict.fromkeys(fields, "1"))
            assert said.strip(". ") not in {"", "None"}, (code, key)
            if language.phrase(key) == english[key] and re.search("[a-z]{3}", said):
                copied.add(key.partition(".")[0])
    # A question must have its verb, CLDR has no Cornish "today", and the last is a
    # notice in the frontend.
    assert copied <= {"do", "time", "local_intents_off"}
