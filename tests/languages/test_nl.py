"""Dutch."""

from custom_components.ollama_steward.speech.answers import Answer, read_answer
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language
from tests.scripted_ollama import SMALL

from .readings import house, misread

SUITE = {
    "regional_tag": "nl-BE",
    "names": {
        "kitchen": "Keuken",
        "bedroom": "Slaapkamer",
        "kitchen_light": "Keukenlamp",
        "bedroom_light": "Slaapkamerlamp",
        "lock": "Voordeur",
    },
    "command": ("Doe de keukenlamp aan", "Keukenlamp aangezet."),
    "question": ("Staat de slaapkamerlamp aan?", "Nee, Slaapkamerlamp is uit."),
    "negation": "Doe de keukenlamp niet aan",
    "which": ("Doe de lamp aan", "Welke bedoel je: Slaapkamerlamp of Keukenlamp?"),
    "which_answer": ("Die in de slaapkamer", "Slaapkamerlamp aangezet."),
    "unlock": ("Haal de voordeur van het slot", "Zal ik Voordeur ontgrendelen?"),
    "yes": ("Ja, graag", "Voordeur ontgrendeld."),
    "no": ("Nee, dank je", "Geannuleerd. Er is niets veranderd."),
    "hedge": "Ja, misschien",
    "pin_in_words": "vier zeven twee negen",
    "error": ("Vertel een mop", "Ik kan de Ollama-server niet bereiken."),
}
NAMES = (
    "Keuken, Slaapkamer, Woonkamer, Keukenlamp, Slaapkamer Lamp, Vloerlamp, "
    "Ventilator, Voordeur, Achterdeur, Garagedeur, Rolluik, Verwarming, Speaker, "
    "Koffiezetapparaat, Boodschappenlijst"
)
MEANINGS = {
    "turn_on kitchen": [
        "Doe de keukenlamp aan",
        "Zet het licht in de keuken aan",
        "Keukenlicht aan",
        "Kun je de keuken lamp aanzetten?",
        "Doe het licht maar aan in de keuken",
        "Mag de keukenlamp aan?",
        "Schakel de keukenlamp in",
        "Vergeet niet de keukenlamp aan te zetten",
        "Wil je de keukenverlichting even aan doen",
        "Zet aan de keukenlamp",
    ],
    "turn_off bedroom": [
        "Slaapkamerlamp uit",
        "Doe de lamp van de slaapkamer weer uit",
        "Het licht in de slaapkamer uitdoen",
        "Doe de keukenlamp uit, nee, de slaapkamerlamp",
    ],
    "unlock front": [
        "Haal de voordeur van het slot",
        "Doe de voordeur van slot",
        "Ontgrendel de voordeur",
        "Kun je de voordeur van het slot halen",
    ],
    "lock front": [
        "Doe de voordeur op slot",
        "Voordeur op slot",
        "Sluit de voordeur af",
        "Wil je de voordeur op slot doen",
        "Voordeur vergrendelen",
    ],
    "lock front; lock back": [
        "Doe de voordeur en de achterdeur op slot",
        "Sluit de voordeur en de achterdeur af",
        "Kun je de voordeur en de achterdeur op slot doen",
    ],
    "open garage": [
        "Doe de garagedeur open",
        "Open de garagedeur",
        "Garagedeur open",
        "Kun je de garagedeur open doen",
    ],
    "close garage": ["Doe de garagedeur dicht", "Sluit de garagedeur"],
    "close blind": ["Rolluik omlaag", "Doe de rolluiken in de woonkamer naar beneden"],
    "set_temperature=21.5 heat": [
        "Zet de verwarming op 21,5 graden",
        "Verwarming op eenentwintig en een halve graad zetten",
    ],
    "turn_up=1 heat": [
        "Zet de verwarming een graad hoger",
        "Zet de verwarming één graad warmer",
    ],
    "set_brightness=50 floor": [
        "Dim de vloerlamp naar vijftig procent",
        "Zet de vloerlamp op de helft",
    ],
    "set_color=green floor": ["Maak de vloerlamp groen"],
    "turn_down speaker": ["Zet de muziek wat zachter", "Zachter alsjeblieft"],
    "turn_down floor": ["Zet de vloerlamp iets zachter"],
    "next_track speaker": ["Volgende nummer"],
    "play_media=jazz speaker": ["Speel jazz in de woonkamer", "Speel jazz af"],
    "add_item=melk shopping": ["Zet melk op de boodschappenlijst"],
    "add_item=brood shopping": ["Voeg brood toe aan het boodschappenlijstje"],
    "remove_item=melk shopping": ["Haal melk van de boodschappenlijst"],
    "turn_on floor; turn_on fan": [
        "Zet de vloerlamp en de ventilator aan",
        "Vloerlamp en ventilator aanzetten",
    ],
    "turn_on floor; turn_off fan": ["Zet de vloerlamp aan en de ventilator uit"],
    "turn_off bedroom+floor": [
        "Doe alle lampen behalve de keukenlamp uit",
        "Alle lichten uit, behalve in de keuken",
        "Doe alle lampen uit maar niet in de keuken",
    ],
    "turn_off fan delay=600": [
        "Zet de ventilator over tien minuten uit",
        "Ventilator uit over 10 minuten",
    ],
    "turn_off fan delay=3600": ["Zet de ventilator over een uur uit"],
    "turn_off fan clock=(1, 0)": ["Zet de ventilator om één uur uit"],
    "turn_on fan span=1800": [
        "Zet de ventilator voor een half uur aan",
        "Zet de ventilator een half uur aan",
    ],
    "turn_on coffee clock=(7, 30)": [
        "Zet het koffiezetapparaat om half acht aan",
        "Koffiezetapparaat om 7:30 uur aan",
        "Koffiezetapparaat aan om 7.30 uur",
    ],
    "turn_on coffee clock=(7, 0) part=evening": [
        "Zet het koffiezetapparaat om zeven uur 's avonds aan"
    ],
    "if garage open; turn_on floor": [
        "Als de garagedeur open is, doe dan de vloerlamp aan",
        "als de garagedeur open staat zet de vloerlamp aan",
    ],
    "ask kitchen on": [
        "Staat de keukenlamp aan?",
        "brandt het licht in de keuken nog",
        "Kun je me vertellen of de keukenlamp aan is",
    ],
    "ask front lock": ["Zit de voordeur op slot", "Heb je de voordeur op slot gedaan?"],
}
NO_ORDERS = [
    "Doe de keukenlamp niet aan",
    "Niet de voordeur ontgrendelen",
    "Haal de voordeur nooit van het slot",
    "Doe de vloerlamp maar niet aan",
    "Doe maar niet de vloerlamp aan",
    "Zet de vloerlamp en de ventilator niet aan",
    "Open de garagedeur niet",
    "Doe de vloerlamp aan, laat maar",
    "De vloerlamp mag niet aan",
    "De keukenlamp staat aan",
    "Ik heb de voordeur van het slot gehaald",
    "Ik doe de keukenlamp aan",
    "Dan zet ik de keukenlamp aan",
    "Papa wil de garagedeur openen",
    "Oma opende de garagedeur",
    "Ik ben vergeten de vloerlamp uit te zetten",
    "Laat de keukenlamp aan",
    "Moet ik de garagedeur openen?",
    "Wie heeft de keukenlamp aangezet",
    "Hij zei, doe de garagedeur open",
    "Zet de zolderventilator aan",
    "Ventilator zolder aan",
    "Zet de ventilator van de zolder aan",
    "Doe de zolderlamp aan",
    "Lamp zolder aan",
    "Doe de lamp van de zolder aan",
    "Doe misschien de vloerlamp aan",
    "Doe de vloerlamp straks aan",
    "Doe de vloerlamp aan zodra ik thuis ben",
    "Zet elke ochtend het koffiezetapparaat aan",
    "Doe de vloerlamp na het eten uit",
    "Doe de vloerlamp zo uit",
    "Moet de vloerlamp aan",
    "Anna moet de vloerlamp aandoen",
    "Anna zet de verwarming altijd op 25 graden",
]
ANSWERS = {
    Answer.YES: ["Ja", "Ja hoor", "Ja, doe maar", "Oké, prima"],
    Answer.NO: ["Nee", "Nee, laat maar", "Liever niet", "Doe maar niet"],
    Answer.OTHER: [
        "Ja, maar straks",
        "Misschien",
        "Ja of nee",
        "Zeker?",
        "Ik weet het niet zeker",
        "Alsjeblieft",
    ],
}
REPLIES = {
    "Zet de verwarming op 21,5 graden": "Verwarming op 21,5 graden gezet.",
    "Maak de vloerlamp groen": "Vloerlamp op groen gezet.",
    "Doe de achterdeur op slot": "Achterdeur vergrendeld.",
    "Maak dat ongedaan": "Zal ik Achterdeur ontgrendelen?",
    "Nee": "Geannuleerd. Er is niets veranderd.",
    "Is de garagedeur open?": "Nee, Garagedeur is dicht.",
    "Vloerlamp over tien minuten uit": "Ik zal over 10 minuten Vloerlamp uitzetten.",
    "Onthoud dat oma van thee houdt": "Ik onthoud: oma van thee houdt.",
}


async def test_sentences_are_read_as_meant(home):
    wrong = await misread(home, "nl", NAMES, MEANINGS, NO_ORDERS)
    assert not wrong, wrong


def test_answers_and_codes():
    language = load_language("nl")
    for answer, sentences in ANSWERS.items():
        assert [s for s in sentences if read_answer(language, s) is not answer] == []
    for said in ["een twee nul een", "De code is één twee nul één", "twaalf nul één"]:
        assert read_code(language, said) == ["1201"], said


async def test_what_is_no_order_changes_nothing_on_either_path(home):
    await home.start(house(NAMES), model=SMALL)
    acted = {}
    for said in NO_ORDERS:
        await home.say_to_first_choice(said, language="nl", conversation_id=said)
        if home.calls:
            acted[said] = home.calls.pop()
    assert not acted, acted


async def test_replies(home):
    await home.start(house(NAMES), model=SMALL)
    replies = {
        said: (await home.say_to_first_choice(said, language="nl")).speech
        for said in REPLIES
    }
    assert replies == REPLIES
