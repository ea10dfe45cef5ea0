"""French, in model-written sentences."""

import pytest

from custom_components.ollama_steward.speech.answers import Answer
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language

from . import tables

NAMES = {
    "kitchen": "Cuisine",
    "living": "Salon",
    "bedroom": "Chambre",
    "hall": "Entrée",
    "garage": "Garage",
    "light.kitchen": "Lumière de la cuisine",
    "light.living": "Lumière du salon",
    "light.floor_lamp": "Lampadaire",
    "light.bedroom": "Lumière de la chambre",
    "light.hall": "Lumière de l'entrée",
    "fan.bedroom": "Ventilateur",
    "switch.coffee": "Cafetière",
    "cover.blind": "Volet du salon",
    "cover.garage": "Porte du garage",
    "lock.front": "Porte principale",
    "lock.back": "Porte arrière",
    "alarm_control_panel.house": "Alarme",
    "media_player.speaker": "Enceinte",
    "vacuum.robot": "Aspirateur",
    "binary_sensor.window": "Fenêtre de la cuisine",
    "todo.shopping": "Liste de courses",
    "climate.thermostat": "Thermostat",
    "sensor.bedroom": "Température de la chambre",
}
SUITE = {
    "regional_tag": "fr-CA",
    "names": {
        "kitchen": NAMES["kitchen"],
        "bedroom": NAMES["bedroom"],
        "kitchen_light": NAMES["light.kitchen"],
        "bedroom_light": NAMES["light.bedroom"],
        "lock": NAMES["lock.front"],
    },
    "command": (
        "Allume la lumière de la cuisine",
        "J'ai allumé Lumière de la cuisine.",
    ),
    "question": (
        "Est-ce que la lumière de la chambre est allumée ?",
        "Non. Lumière de la chambre : éteint.",
    ),
    "negation": "N'allume pas la lumière de la cuisine",
    "which": (
        "Allume la lumière",
        "Quel appareil : Lumière de la chambre ou Lumière de la cuisine ?",
    ),
    "which_answer": ("Celle de la chambre", "J'ai allumé Lumière de la chambre."),
    "unlock": (
        "Déverrouille la porte principale",
        "Dois-je déverrouiller Porte principale ?",
    ),
    "yes": ("Oui, s'il te plaît", "J'ai déverrouillé Porte principale."),
    "no": ("Non merci", "Annulé. Rien n'a changé."),
    "hedge": "Oui, peut-être",
    "pin_in_words": "quatre sept deux neuf",
    "error": ("Raconte-moi une blague", "Je n'arrive pas à joindre le serveur Ollama."),
}
ORDERS = {
    "Allume la lumière de la cuisine": "turn_on light.kitchen",
    "allumez la lumière dans la cuisine s'il vous plaît": "turn_on light.kitchen",
    "Peux-tu allumer la lumière de la cuisine ?": "turn_on light.kitchen",
    "est-ce que tu peux allumer la lumière en cuisine": "turn_on light.kitchen",
    "je voudrais que tu allumes la lumière de la cuisine": "turn_on light.kitchen",
    "allume-moi la lumiere de la cuisine stp": "turn_on light.kitchen",
    "Éteins la lumière de l'entrée": "turn_off light.hall",
    "Pourriez-vous éteindre la lumière de l’entrée ?": "turn_off light.hall",
    "n'oublie pas d'éteindre la lumière de l'entrée": "turn_off light.hall",
    "coupe la lumière dans l'entrée": "turn_off light.hall",
    "merci d'éteindre la lumière de l'entrée": "turn_off light.hall",
    "allume une lampe dans la chambre": "turn_on light.bedroom",
    "éteins la lumière de l'entrée et allume le ventilateur": (
        "turn_off light.hall; turn_on fan.bedroom"
    ),
    "éteins la lumière de l'entrée puis allume le ventilateur": (
        "turn_off light.hall; turn_on fan.bedroom"
    ),
    "allume la cafetière et le ventilateur": (
        "turn_on fan.bedroom; turn_on switch.coffee"
    ),
    "éteins toutes les lumières sauf celle de l'entrée": (
        "turn_off light.bedroom; turn_off light.floor_lamp; turn_off "
        "light.kitchen; turn_off light.living"
    ),
    "allume la cafetière, non, le ventilateur": "turn_on fan.bedroom",
    "mets le ventilateur en marche": "turn_on fan.bedroom",
    "mets la lumière de la cuisine à quarante pour cent": (
        "set_brightness light.kitchen 40"
    ),
    "règle la lumière de la cuisine sur 40 %": "set_brightness light.kitchen 40",
    "mets la lumière de la cuisine à quatre-vingt pour cent": (
        "set_brightness light.kitchen 80"
    ),
    "mets la lumière de la cuisine en rouge": "set_color light.kitchen red",
    "baisse un peu le lampadaire": "set_brightness light.floor_lamp 40",
    "tamise le lampadaire": "set_brightness light.floor_lamp 40",
    "règle le thermostat à vingt et un degrés": "set_temperature climate.thermostat 21",
    "monte le chauffage d'un degré": "set_temperature climate.thermostat 21",
    "mets le chauffage à 21": "set_temperature climate.thermostat 21",
    "mets le thermostat à 21,5 degrés": "set_temperature climate.thermostat 21.5",
    "mets le thermostat à 21 degrés et demi": "set_temperature climate.thermostat 21.5",
    "mets le thermostat en mode froid": "set_mode climate.thermostat cool",
    "baisse le volet": "close cover.blind",
    "ferme les volets du salon": "close cover.blind",
    "ouvre le volet du salon": "open cover.blind",
    "baisse le son": "set_volume media_player.speaker 20",
    "moins fort la musique": "set_volume media_player.speaker 20",
    "mets la musique en pause": "pause media_player.speaker",
    "arrête la musique": "pause media_player.speaker",
    "chanson suivante": "next_track media_player.speaker",
    "coupe le son de l'enceinte": "mute media_player.speaker",
    "passe l'aspirateur": "start vacuum.robot",
    "verrouille la porte arrière": "lock lock.back",
    "ferme la porte arrière à clé": "lock lock.back",
    "ferme la porte arrière": "ask: lock lock.back",
    "déverrouillez la porte principale": "ask: unlock lock.front",
    "ouvre la porte principale": "ask: unlock lock.front",
    "ouvre la serrure de l'entrée": "ask: unlock lock.front",
    "ouvre le garage": "ask: open cover.garage",
    "ouvre la porte du garage": "ask: open cover.garage",
    "active l'alarme en mode nuit": "arm_night alarm_control_panel.house",
    "enlève la pizza de la liste de courses": "remove_item todo.shopping Pizza",
    "allume le ventilateur dans dix minutes": "turn_on fan.bedroom after 600",
    "dans 10 minutes, allume le ventilateur": "turn_on fan.bedroom after 600",
    "allume le ventilateur dans une heure et demie": "turn_on fan.bedroom after 5400",
    "allume le ventilateur dans 1h30": "turn_on fan.bedroom after 5400",
    "allume le ventilateur pendant une demi-heure": "turn_on fan.bedroom lasts 1800",
    "monte le volet demain à sept heures du matin": "open cover.blind at 07:00",
    "allume la cafetière demain matin à 7h30": "turn_on switch.coffee at 07:30",
    "allume la cafetière à sept heures et demie du matin": (
        "turn_on switch.coffee at 07:30"
    ),
    "allume la cafetière à huit heures moins le quart du soir": (
        "turn_on switch.coffee at 19:45"
    ),
    "allume la cafetière à 19 h 45": "turn_on switch.coffee at 19:45",
    "éteins la lumière de l'entrée à 22 heures": "turn_off light.hall at 22:00",
    "si la fenêtre de la cuisine est ouverte, éteins le thermostat": (
        "turn_off climate.thermostat"
    ),
    "éteins le thermostat si la fenêtre de la cuisine est ouverte": (
        "turn_off climate.thermostat"
    ),
    (
        "allume le ventilateur si la température de la chambre est inférieure à "
        "20 degrés"
    ): ("turn_on fan.bedroom"),
    "éteins les lumières du salon": "turn_off light.floor_lamp; turn_off light.living",
    "allume la lumière": "which",
    "ouvre le volet à moitié": "set_position cover.blind 50",
    "renvoie l'aspirateur à sa base": "return_to_base vacuum.robot",
    "je veux allumer le ventilateur": "turn_on fan.bedroom",
    "allumer le ventilateur": "turn_on fan.bedroom",
    "il faut allumer le ventilateur": "turn_on fan.bedroom",
    "désactive l'alarme": "ask: disarm alarm_control_panel.house",
    "allume la cafetière à midi et demi": "turn_on switch.coffee at 12:30",
    "allume la cafetière à minuit et quart": "turn_on switch.coffee at 00:15",
}
# Negations, questions, remarks, and orders for a time that cannot be kept.
NO_ORDERS = [
    "n'allume pas la lumière de la cuisine",
    "allume pas la cafetière",
    "Ne mettez pas le thermostat à 25",
    "ne pas allumer le ventilateur",
    "n'éteins jamais la lumière de l'entrée",
    "je ne veux pas que tu fermes le volet",
    "pas besoin d'allumer le ventilateur",
    "faut pas allumer la cafetière",
    "n'allume ni la cafetière ni le ventilateur",
    "allume la cafetière, non, laisse tomber",
    "ne ferme plus le volet",
    "évite d'allumer la cafetière",
    "ne le ferme surtout pas, le volet",
    "As-tu fermé le volet ?",
    "tu as allumé le ventilateur ?",
    "est-ce que le volet est fermé",
    "Le ventilateur est-il allumé ?",
    "Qui a allumé la cafetière ?",
    "comment éteindre le thermostat",
    "dois-je fermer le volet ?",
    "dis-moi si la porte arrière est fermée à clé",
    "pourquoi tu allumes le ventilateur",
    "la cafetière s'allume toute seule",
    "la cafetière ne s'allume pas",
    "j'ai fermé le volet",
    "Paul a allumé le ventilateur",
    "Paul a déjà fermé le volet",
    "le ventilateur est encore allumé",
    "le volet est bien fermé",
    "je viens de fermer le volet",
    "mon fils allume le ventilateur",
    "je vais allumer la cafetière",
    "j'allume souvent le ventilateur",
    "Anne a dit de fermer le volet",
    "merci d'avoir allumé le ventilateur",
    "laisse la lumière de l'entrée allumée",
    "il ouvre le volet",
    "allume la cafetière plus tard",
    "allume la cafetière tout à l'heure",
    "allume le ventilateur quand je rentre",
    "éteins la lumière de l'entrée en partant",
    "allume la cafetière tous les jours à 7 heures",
    "allume le ventilateur dans quelques minutes",
    "allume peut-être le ventilateur",
    "ferme le volet après le dîner",
    "si la fenêtre de la cuisine est fermée, éteins le thermostat",
    "éteins le thermostat si la fenêtre de la cuisine n'est pas ouverte",
    "éteins le thermostat sauf si la fenêtre de la cuisine est ouverte",
    "allume la lumière du grenier",
    "allume le grille-pain",
    "allume pas encore la cafetière",
    "pas question d'allumer la cafetière",
    "allume plus le ventilateur",
    "sans allumer la cafetière",
    "je déteste allumer le ventilateur",
    "il faut fermer le volet ?",
    "puis-je ouvrir le volet ?",
    "le volet ferme mal",
    "le volet a l'air fermé",
    "tu fermes toujours le volet",
    "allume la cafetière le matin",
    "allume la cafetière à l'heure du dîner",
    "éteins la lumière de l'entrée pendant mon absence",
    "il fait froid dans le salon",
]
# Code answers these by itself.
QUESTIONS = {
    "La porte arrière est-elle verrouillée ?": "Non. Porte arrière : déverrouillé.",
    "est-ce que la fenetre de la cuisine est ouverte": (
        "Fenêtre de la cuisine : ouvert."
    ),
    "Combien de lumières sont allumées ?": (
        "3. Lumière du salon, Lampadaire et Lumière de l'entrée : allumé."
    ),
    "Qu'est-ce qu'il y a sur la liste de courses ?": (
        "Il y a 1 élément dans Liste de courses : Pizza."
    ),
    "Qu'est-ce qui est programmé ?": "Rien n'est programmé.",
}
ANSWERS = {
    Answer.YES: [
        "oui",
        "Ouais.",
        "oui, vas-y",
        "D'accord, merci",
        "bien sûr",
        "oui s'il vous plaît",
        "je confirme",
        "oui, déverrouille-la",
        "oui, déverrouille la porte principale",
    ],
    Answer.NO: [
        "non",
        "Non merci",
        "surtout pas",
        "bien sûr que non",
        "non, laisse tomber",
        "annule",
        "pas maintenant",
    ],
    Answer.OTHER: [
        "oui ?",
        "si",
        "si tu veux",
        "oui mais plus tard",
        "oui, non",
        "je crois que oui",
        "peut-être",
        "je ne sais pas",
        "merci",
        "bon",
        "oui, verrouille-la",
        "oui, demain",
        "pas d'accord",
        "c'est bon",
    ],
}
CODES = {
    "un deux trois quatre": "1234",
    "douze trente-quatre": "1234",
    "le code c'est 1 2 3 4": "1234",
    "mille deux cents trente-quatre": "1234",
    "quatre-vingt-dix-neuf soixante-et-onze": "9971",
    "zéro zéro sept un": "0071",
}
# In one conversation, in this order.
DIALOGUE = {
    "allume la lumière de la cuisine": "J'ai allumé Lumière de la cuisine.",
    "remets comme avant": "J'ai éteint Lumière de la cuisine.",
    "mets la lumière de la cuisine en bleu": (
        "J'ai réglé Lumière de la cuisine sur bleu."
    ),
    "éteins la lumière de l'entrée demain à 19 heures": (
        "Je vais éteindre Lumière de l'entrée demain à 19 h 00."
    ),
    "annule ça": (
        "Annulé : je ne vais pas éteindre Lumière de l'entrée demain à 19 h 00."
    ),
    "Souviens-toi que la clé est dans le tiroir": (
        "C'est noté : la clé est dans le tiroir."
    ),
    "Qu'as-tu retenu ?": "Vous m'avez dit « la clé est dans le tiroir ».",
    "oublie la clé": "J'ai oublié « la clé est dans le tiroir ».",
}


@pytest.mark.parametrize("fast_path", [True, False])
async def test_orders_and_what_is_no_order(home, fast_path):
    found = await tables.explained(
        home, "fr", NAMES, [*ORDERS, *NO_ORDERS], fast_path=fast_path
    )
    assert (
        tables.wrong_plans(found, ORDERS) | tables.carried_out(found, NO_ORDERS) == {}
    )


async def test_questions(home):
    found = await tables.explained(home, "fr", NAMES, QUESTIONS)
    assert tables.wrong_replies(found, QUESTIONS) == {}


async def test_a_dialogue(home):
    await tables.start(home, NAMES)
    heard = {
        said: (await home.say_to_first_choice(said, language="fr")).speech
        for said in DIALOGUE
    }
    assert heard == DIALOGUE


async def test_follow_ups(home):
    said = [
        "allume la lumière de la cuisine",
        "et celle de la chambre aussi",
        "éteins-la",
    ]
    assert await tables.followed_up(home, "fr", NAMES, said) == tables.FOLLOWED_UP


def test_answers():
    assert tables.wrong_answers("fr", "déverrouiller Porte principale", ANSWERS) == {}


def test_codes():
    language = load_language("fr")
    assert {said: read_code(language, said)[-1] for said in CODES} == CODES
