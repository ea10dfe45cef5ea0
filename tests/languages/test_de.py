"""German."""

from custom_components.ollama_steward.speech.answers import Answer, read_answer
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language
from tests.scripted_ollama import SMALL

from .readings import house, misread

SUITE = {
    "regional_tag": "de-CH",
    "names": {
        "kitchen": "Küche",
        "bedroom": "Schlafzimmer",
        "kitchen_light": "Küchenlicht",
        "bedroom_light": "Schlafzimmerlicht",
        "lock": "Haustür",
    },
    "command": ("Schalte das Küchenlicht ein", "Küchenlicht eingeschaltet."),
    "question": ("Ist das Schlafzimmerlicht an?", "Nein, Schlafzimmerlicht ist aus."),
    "negation": "Mach das Küchenlicht nicht an",
    "which": (
        "Mach das Licht an",
        "Was meinst du: Schlafzimmerlicht oder Küchenlicht?",
    ),
    "which_answer": ("Das im Schlafzimmer", "Schlafzimmerlicht eingeschaltet."),
    "unlock": ("Schließ die Haustür auf", "Soll ich Haustür aufschließen?"),
    "yes": ("Ja, bitte", "Haustür aufgeschlossen."),
    "no": ("Nein, danke", "Abgebrochen. Nichts wurde geändert."),
    "hedge": "Ja, vielleicht",
    "pin_in_words": "vier sieben zwo neun",
    "error": ("Erzähl mir einen Witz", "Ich erreiche den Ollama-Server nicht."),
}
NAMES = (
    "Küche, Schlafzimmer, Wohnzimmer, Küchenlicht, Schlafzimmer Licht, Stehlampe,"
    " Ventilator, Haustür, Hintertür, Garagentor, Rollladen, Heizung, "
    "Lautsprecher, Kaffeemaschine, Einkaufsliste"
)
MEANINGS = {
    "turn_on kitchen": [
        "Mach das Küchenlicht an",
        "Schalte bitte das Licht in der Küche ein",
        "Kuechenlicht an",
        "Licht Küche an",
        "Kannst du das Küchen Licht einschalten?",
        "Mach mal das Licht an in der Küche",
        "In der Küche das Licht anmachen",
        "Ich hätte gern das Küchenlicht an",
        "Vergiss nicht, das Küchenlicht einzuschalten",
        "Es ist dunkel, mach die Küchenlampe an",
    ],
    "turn_off bedroom": [
        "Schlafzimmerlicht aus",
        "Schalten Sie die Schlafzimmerlampe aus",
        "Das Licht im Schlafzimmer ausschalten",
        "Mach das Küchenlicht aus, nein, das Schlafzimmerlicht",
    ],
    "turn_off floor": ["Mach die Wohnzimmerlampe wieder aus", "Die Stehlampe soll aus"],
    "unlock front": [
        "Schließ die Haustür auf",
        "schliess die haustuer auf",
        "Haustür aufschließen",
        "Sperr bitte die Haustür auf",
        "Entriegle die Haustür",
        "Könntest du die Haustür auf schließen",
    ],
    "lock front": [
        "Schließ die Haustür ab",
        "Schließe die Haustür zu",
        "Haustür absperren",
        "Schließ auf jeden Fall die Haustür ab",
    ],
    "unlock front; unlock back": [
        "Schließ die Haustür und die Hintertür auf",
        "Haustür und Hintertür aufschließen",
    ],
    "lock front; unlock back": ["Schließ die Haustür ab und die Hintertür auf"],
    "open garage": [
        "Mach das Garagentor auf",
        "Oeffne das Garagentor",
        "Garagentor öffnen",
    ],
    "close garage": ["Mach das Garagentor zu", "Schließ das Garagentor"],
    "close blind": ["Rollladen runter", "Fahr die Rollläden im Wohnzimmer herunter"],
    "set_position=30 blind": ["Stell den Rollladen auf 30 Prozent"],
    "set_temperature=21.5 heat": [
        "Stell die Heizung auf 21,5 Grad",
        "Heizung auf einundzwanzig Komma fünf Grad stellen",
    ],
    "turn_up=1 heat": [
        "Mach die Heizung ein Grad wärmer",
        "Erhöhe die Temperatur um ein Grad",
    ],
    "set_mode=kuhlen heat": ["Stell die Heizung auf Kühlen"],
    "set_brightness=50 floor": [
        "Dimme die Stehlampe auf fünfzig Prozent",
        "Stehlampe auf die Hälfte",
    ],
    "set_color=green floor": ["Mach die Stehlampe grün", "Stehlampe auf gruen stellen"],
    "set_color_temperature=2700 floor": ["Stell die Stehlampe auf 2.700 Kelvin"],
    "mute speaker": ["Stell den Lautsprecher auf stumm"],
    "turn_on coffee clock=(8, 0) date=(5, 3)": [
        "Mach die Kaffeemaschine am 3. Mai um 8 Uhr an"
    ],
    "turn_down speaker": ["Mach die Musik etwas leiser", "Leiser bitte"],
    "next_track speaker": ["Nächstes Lied"],
    "play_media=jazz speaker": ["Spiel Jazz im Wohnzimmer", "Spiele Jazz ab"],
    "add_item=milch shopping": ["Setz Milch auf die Einkaufsliste"],
    "add_item=brot shopping": ["Füge Brot zur Einkaufsliste hinzu"],
    "add_item=eier shopping": ["Eier auf die Einkaufsliste setzen"],
    "remove_item=milch shopping": ["Streich Milch von der Einkaufsliste"],
    "turn_on floor; turn_on fan": [
        "Mach die Stehlampe und den Ventilator an",
        "Stehlampe und Ventilator einschalten",
    ],
    "turn_on floor; turn_off fan": [
        "Mach die Stehlampe an und den Ventilator aus",
        "Mach die Stehlampe an mach den Ventilator aus",
    ],
    "turn_off bedroom+floor": [
        "Mach alle Lichter außer dem Küchenlicht aus",
        "Alle Lichter aus, außer in der Küche",
        "Alle Lampen bis auf das Küchenlicht ausschalten",
        "Außer in der Küche, mach alle Lichter aus",
        "Mach alle Lichter aus, aber nicht in der Küche",
    ],
    "turn_off fan delay=600": [
        "Schalte den Ventilator in zehn Minuten aus",
        "In 10 Minuten den Ventilator ausschalten",
        "Ventilator aus in 10 Minuten",
        "Ventilator in 10 Min. aus",
    ],
    "turn_on fan span=1800": ["Mach den Ventilator für eine halbe Stunde an"],
    "turn_on coffee clock=(7, 30)": [
        "Schalte die Kaffeemaschine um halb acht ein",
        "Kaffeemaschine um 7:30 Uhr an",
        "Kaffeemaschine 7:30 an",
    ],
    "turn_on coffee clock=(7, 25) part=morning day=1": [
        "Mach morgen früh um fünf vor halb acht die Kaffeemaschine an"
    ],
    "set_temperature=20 heat clock=(7, 0)": ["Stell die Heizung um sieben auf 20 Grad"],
    "if garage open; turn_on floor": [
        "Wenn das Garagentor offen ist, mach die Stehlampe an",
        "wenn das garagentor auf ist dann mach die stehlampe an",
    ],
    "ask kitchen on": [
        "Ist das Küchenlicht an?",
        "brennt in der küche noch licht",
        "Kannst du mir sagen, ob das Küchenlicht an ist",
    ],
    "ask front lock": [
        "Ist die Haustür abgeschlossen",
        "Hast du die Haustür abgeschlossen?",
    ],
}
NO_ORDERS = [
    "Mach das Küchenlicht nicht an",
    "Mach nicht das Küchenlicht an",
    "Bitte die Haustür nicht aufschließen",
    "Schließ die Haustür auf keinen Fall auf",
    "Mach die Stehlampe lieber nicht an",
    "Mach die Stehlampe aber nicht an",
    "Mach kein Licht in der Küche an",
    "Mach die Stehlampe und den Ventilator nicht an",
    "Bitte Stehlampe und Ventilator nicht einschalten",
    "Öffne das Garagentor nicht",
    "Mach die Stehlampe an, nein doch nicht",
    "Mach die Stehlampe an, bitte nicht",
    "Nicht die Stehlampe und den Ventilator einschalten",
    "Das Küchenlicht ist an",
    "Ich habe die Haustür aufgeschlossen",
    "Ich mache das Küchenlicht an",
    "Dann mache ich das Küchenlicht an",
    "Ich werde die Stehlampe und den Ventilator einschalten",
    "Papa will das Garagentor öffnen",
    "Oma öffnete das Garagentor",
    "Ich hatte das Küchenlicht an",
    "Ich habe vergessen, die Haustür abzuschließen",
    "Ich will nicht, dass das Küchenlicht an ist",
    "Lass das Küchenlicht an",
    "Soll ich das Garagentor öffnen?",
    "Wie kann ich die Haustür aufschließen",
    "Wer hat das Küchenlicht angemacht",
    "Er sagte, mach das Garagentor auf",
    "Mach den Kellerventilator an",
    "Ventilator Keller an",
    "Mach den Ventilator der Werkstatt an",
    "Mach das Dachbodenlicht an",
    "Licht Dachboden an",
    "Mach das Licht vom Dachboden an",
    "Mach vielleicht die Stehlampe an",
    "Mach die Stehlampe später an",
    "Mach die Stehlampe an, sobald ich komme",
    "Schalte jeden Morgen die Kaffeemaschine ein",
    "Mach die Stehlampe nach dem Essen aus",
    "Stehlampe in ein paar Minuten aus",
    "Hör auf, die Stehlampe anzumachen",
    "Anna soll die Stehlampe anmachen",
    "Gestern war die Stehlampe an",
    "Stehlampe einschalten abbrechen",
    "Soll die Stehlampe an",
]
ANSWERS = {
    Answer.YES: ["Ja", "Ja, gerne", "Na klar, mach das", "Okay, danke"],
    Answer.NO: ["Nein", "Nee, lieber nicht", "Bitte nicht", "Auf keinen Fall"],
    Answer.OTHER: [
        "Ja, aber später",
        "Vielleicht",
        "Ja oder nein",
        "Sicher?",
        "Ich bin nicht sicher",
        "Ja nicht",
        "Bitte",
    ],
}
REPLIES = {
    "Stell die Heizung auf 21,5 Grad": "Heizung auf 21,5 Grad gestellt.",
    "Mach die Stehlampe grün": "Stehlampe auf Grün gestellt.",
    "Stell die Heizung auf Kühlen": "Heizung auf Kühlen gestellt.",
    "Schließ die Hintertür ab": "Hintertür abgeschlossen.",
    "Mach das bitte rückgängig": "Soll ich Hintertür aufschließen?",
    "Nein": "Abgebrochen. Nichts wurde geändert.",
    "Ist das Garagentor offen?": "Nein, Garagentor ist geschlossen.",
    "Heizung in zehn Minuten aus": "Ich werde in 10 Minuten Heizung ausschalten.",
    "Merk dir, Oma mag Tee": "Ich merke mir: Oma mag Tee.",
}


async def test_sentences_are_read_as_meant(home):
    wrong = await misread(home, "de", NAMES, MEANINGS, NO_ORDERS)
    assert not wrong, wrong


def test_answers_and_codes():
    language = load_language("de")
    for answer, sentences in ANSWERS.items():
        assert [s for s in sentences if read_answer(language, s) is not answer] == []
    for said in ["eins zwei null eins", "Die PIN ist 1 2 0 1", "zwölf null eins"]:
        assert read_code(language, said) == ["1201"], said


async def test_what_is_no_order_changes_nothing_on_either_path(home):
    await home.start(house(NAMES), model=SMALL)
    acted = {}
    for said in NO_ORDERS:
        await home.say_to_first_choice(said, language="de", conversation_id=said)
        if home.calls:
            acted[said] = home.calls.pop()
    assert not acted, acted


async def test_replies(home):
    await home.start(house(NAMES), model=SMALL)
    replies = {
        said: (await home.say_to_first_choice(said, language="de")).speech
        for said in REPLIES
    }
    assert replies == REPLIES
