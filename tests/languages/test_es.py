"""Spanish, in model-written sentences."""

import pytest

from custom_components.ollama_steward.speech.answers import Answer
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language

from . import tables

NAMES = {
    "kitchen": "Cocina",
    "living": "Salón",
    "bedroom": "Dormitorio",
    "hall": "Pasillo",
    "garage": "Garaje",
    "light.kitchen": "Luz de la cocina",
    "light.living": "Luz del salón",
    "light.floor_lamp": "Lámpara de pie",
    "light.bedroom": "Luz del dormitorio",
    "light.hall": "Luz del pasillo",
    "fan.bedroom": "Ventilador",
    "switch.coffee": "Cafetera",
    "cover.blind": "Persiana del salón",
    "cover.garage": "Puerta del garaje",
    "lock.front": "Puerta principal",
    "lock.back": "Puerta trasera",
    "alarm_control_panel.house": "Alarma",
    "media_player.speaker": "Altavoz",
    "vacuum.robot": "Aspiradora",
    "binary_sensor.window": "Ventana de la cocina",
    "todo.shopping": "Lista de la compra",
    "climate.thermostat": "Termostato",
    "sensor.bedroom": "Temperatura del dormitorio",
}
SUITE = {
    "regional_tag": "es-MX",
    "names": {
        "kitchen": NAMES["kitchen"],
        "bedroom": NAMES["bedroom"],
        "kitchen_light": NAMES["light.kitchen"],
        "bedroom_light": NAMES["light.bedroom"],
        "lock": NAMES["lock.front"],
    },
    "command": ("Enciende la luz de la cocina", "Encendí Luz de la cocina."),
    "question": (
        "¿Está encendida la luz del dormitorio?",
        "Luz del dormitorio: apagado.",
    ),
    "negation": "No enciendas la luz de la cocina",
    "which": ("Enciende la luz", "¿Cuál: Luz del dormitorio o Luz de la cocina?"),
    "which_answer": ("La del dormitorio", "Encendí Luz del dormitorio."),
    "unlock": ("Desbloquea la puerta principal", "¿Debo desbloquear Puerta principal?"),
    "yes": ("Sí, por favor", "Desbloqueé Puerta principal."),
    "no": ("No, gracias", "Cancelado. No cambié nada."),
    "hedge": "Sí, quizás",
    "pin_in_words": "cuatro siete dos nueve",
    "error": ("Cuéntame un chiste", "No puedo conectar con el servidor de Ollama."),
}
ORDERS = {
    "Enciende la luz de la cocina": "turn_on light.kitchen",
    "prende el foco de la cocina porfa": "turn_on light.kitchen",
    "¿Me puedes encender la luz de la cocina?": "turn_on light.kitchen",
    "Encienda la luz de la cocina, por favor": "turn_on light.kitchen",
    "quiero que enciendas la luz de la cocina": "turn_on light.kitchen",
    "luz de la cocina encendida": "turn_on light.kitchen",
    "Sí, enciende la luz de la cocina": "turn_on light.kitchen",
    "¿Podrías apagar la luz del pasillo?": "turn_off light.hall",
    "apágame la luz del pasillo": "turn_off light.hall",
    "apague la luz del pasillo": "turn_off light.hall",
    "No olvides apagar la luz del pasillo": "turn_off light.hall",
    "¿me apagas la luz del pasillo?": "turn_off light.hall",
    "enciende una luz en el dormitorio": "turn_on light.bedroom",
    "apaga la luz del pasillo y enciende el ventilador": (
        "turn_off light.hall; turn_on fan.bedroom"
    ),
    "apaga la luz del pasillo enciende el ventilador": (
        "turn_off light.hall; turn_on fan.bedroom"
    ),
    "enciende la cafetera y el ventilador": (
        "turn_on fan.bedroom; turn_on switch.coffee"
    ),
    "apaga todas las luces menos la del pasillo": (
        "turn_off light.bedroom; turn_off light.floor_lamp; turn_off "
        "light.kitchen; turn_off light.living"
    ),
    "enciende la cafetera, no, el ventilador": "turn_on fan.bedroom",
    "pon la luz de la cocina al cuarenta por ciento": "set_brightness light.kitchen 40",
    "pon la luz de la cocina en 40 %": "set_brightness light.kitchen 40",
    "pon la luz de la cocina a la mitad": "set_brightness light.kitchen 50",
    "pon la luz de la cocina en rojo": "set_color light.kitchen red",
    "baja un poco la lámpara de pie": "set_brightness light.floor_lamp 40",
    "atenúa la lámpara de pie": "set_brightness light.floor_lamp 40",
    "pon el termostato a veintiún grados": "set_temperature climate.thermostat 21",
    "sube el termostato un grado": "set_temperature climate.thermostat 21",
    "pon la calefacción en 21": "set_temperature climate.thermostat 21",
    "pon el termostato a 21,5 grados": "set_temperature climate.thermostat 21.5",
    "pon el termostato a veintiún grados y medio": (
        "set_temperature climate.thermostat 21.5"
    ),
    "pon el termostato en modo frío": "set_mode climate.thermostat cool",
    "baja la persiana": "close cover.blind",
    "cierra las persianas del salón": "close cover.blind",
    "sube la persiana del salón": "open cover.blind",
    "bájale al volumen": "set_volume media_player.speaker 20",
    "pausa la música": "pause media_player.speaker",
    "para la música": "pause media_player.speaker",
    "siguiente canción": "next_track media_player.speaker",
    "quita el sonido del altavoz": "mute media_player.speaker",
    "pasa la aspiradora": "start vacuum.robot",
    "bloquea la puerta trasera": "lock lock.back",
    "cierra la puerta trasera con llave": "lock lock.back",
    "échale llave a la puerta trasera": "lock lock.back",
    "ponle seguro a la puerta trasera": "lock lock.back",
    "cierra la puerta trasera": "ask: lock lock.back",
    "quita el seguro de la puerta principal": "ask: unlock lock.front",
    "abre la puerta principal": "ask: unlock lock.front",
    "abre la cerradura del pasillo": "ask: unlock lock.front",
    "abre el garaje": "ask: open cover.garage",
    "abre la puerta del garaje": "ask: open cover.garage",
    "activa la alarma en modo noche": "arm_night alarm_control_panel.house",
    "quita la pizza de la lista de la compra": "remove_item todo.shopping Pizza",
    "enciende el ventilador en diez minutos": "turn_on fan.bedroom after 600",
    "dentro de 10 minutos enciende el ventilador": "turn_on fan.bedroom after 600",
    "enciende el ventilador en hora y media": "turn_on fan.bedroom after 5400",
    "enciende el ventilador durante media hora": "turn_on fan.bedroom lasts 1800",
    "prende el ventilador por 30 minutos": "turn_on fan.bedroom lasts 1800",
    "sube la persiana mañana a las siete de la mañana": "open cover.blind at 07:00",
    "enciende la cafetera mañana a las 7 y media de la mañana": (
        "turn_on switch.coffee at 07:30"
    ),
    "enciende la cafetera a las 7:30 de la mañana": "turn_on switch.coffee at 07:30",
    "enciende la cafetera a las ocho menos cuarto de la tarde": (
        "turn_on switch.coffee at 19:45"
    ),
    "enciende la cafetera a las 19:45": "turn_on switch.coffee at 19:45",
    "apaga la luz del pasillo a las diez y diez de la noche": (
        "turn_off light.hall at 22:10"
    ),
    "si la ventana de la cocina está abierta, apaga el termostato": (
        "turn_off climate.thermostat"
    ),
    "apaga el termostato si la ventana de la cocina está abierta": (
        "turn_off climate.thermostat"
    ),
    "enciende el ventilador si la temperatura del dormitorio es menor de 20 grados": (
        "turn_on fan.bedroom"
    ),
    "apaga las luces del salón": "turn_off light.floor_lamp; turn_off light.living",
    "enciende la luz": "which",
    "abre la persiana hasta la mitad": "set_position cover.blind 50",
    "manda la aspiradora a la base": "return_to_base vacuum.robot",
    "quiero encender el ventilador": "turn_on fan.bedroom",
    "encender ventilador": "turn_on fan.bedroom",
    "el ventilador enciéndelo": "turn_on fan.bedroom",
    "desactiva la alarma": "ask: disarm alarm_control_panel.house",
    "enciende la cafetera a medianoche": "turn_on switch.coffee at 00:00",
}
# Negations, questions, remarks, and orders for a time that cannot be kept.
NO_ORDERS = [
    "no enciendas la luz de la cocina",
    "No ponga el termostato a 25",
    "no poner el ventilador al 100 %",
    "nunca apagues la luz del pasillo",
    "no quiero que apagues la luz del pasillo",
    "no hace falta encender el ventilador",
    "no apagues la luz del pasillo ni la lámpara de pie",
    "ni se te ocurra encender la cafetera",
    "enciende la cafetera, no, olvídalo",
    "enciende la cafetera no",
    "por favor no cierres la persiana",
    "¿Apagué la luz del pasillo?",
    "¿Apagaste la luz del pasillo?",
    "esta apagada la luz del pasillo",
    "¿La cafetera está encendida?",
    "¿Quién encendió la cafetera?",
    "¿Cómo se apaga el termostato?",
    "¿debo cerrar la persiana?",
    "dime si la puerta trasera está cerrada con llave",
    "la luz del pasillo se apaga sola",
    "la cafetera no se enciende",
    "ya apagué la luz del pasillo",
    "he encendido el ventilador",
    "acabo de cerrar la persiana",
    "mi hijo enciende el ventilador",
    "voy a encender la cafetera",
    "siempre apago la luz del pasillo",
    "Ana dijo que apagues la luz del pasillo",
    "gracias por encender el ventilador",
    "deja la luz del pasillo encendida",
    "la persiana está muy baja",
    "el ventilador es para el verano",
    "enciende la cafetera luego",
    "enciende la cafetera más tarde",
    "enciende el ventilador cuando llegue a casa",
    "apaga la luz del pasillo al salir",
    "enciende la cafetera todos los días a las 7",
    "enciende el ventilador en un rato",
    "enciende el ventilador en unos minutos",
    "tal vez enciende el ventilador",
    "apaga la luz del pasillo después de cenar",
    "si la ventana de la cocina está cerrada, apaga el termostato",
    "apaga el termostato si la ventana de la cocina no está abierta",
    "apaga el termostato a menos que la ventana de la cocina esté abierta",
    "enciende la luz del ático",
    "enciende la tostadora",
    "mejor no enciendas la cafetera",
    "apaga la luz del pasillo ahora no",
    "todavía no apagues la luz del pasillo",
    "dile que no apague el termostato",
    "sin encender la cafetera",
    "la persiana no puedo cerrarla",
    "enciende la cafetera, no lo hagas",
    "apaga la luz del pasillo, no",
    "odio encender el ventilador",
    "yo odio encender el ventilador",
    "¿hay que cerrar la persiana?",
    "¿se puede apagar el termostato?",
    "enciende la cafetera al despertarme",
    "enciende la cafetera a la hora de cenar",
    "enciende la cafetera de noche",
    "apaga la luz del pasillo en 10",
    "apaga la luz del pasillo mientras duermo",
    "hace frío en el salón",
]
# Code answers these by itself.
QUESTIONS = {
    "¿La puerta trasera está cerrada con llave?": "Puerta trasera: desbloqueado.",
    "esta abierta la ventana de la cocina": "Ventana de la cocina: abierto.",
    "¿Cuántas luces hay encendidas?": (
        "3. Lámpara de pie, Luz del pasillo y Luz del salón: encendido."
    ),
    "¿Qué hay en la lista de la compra?": (
        "En Lista de la compra hay 1 elemento: Pizza."
    ),
    "¿Qué hay programado?": "No hay nada programado.",
}
ANSWERS = {
    Answer.YES: [
        "sí",
        "Si.",
        "sí, claro",
        "Vale, gracias",
        "claro que sí",
        "Sí, hazlo",
        "dale",
        "sí, desbloquéala",
        "sí, desbloquea la puerta principal",
        "de acuerdo",
    ],
    Answer.NO: [
        "no",
        "No, gracias",
        "mejor no",
        "claro que no",
        "no, déjalo",
        "cancela",
        "ahora no",
        "no no no",
        "no sé",
    ],
    Answer.OTHER: [
        "¿sí?",
        "sí, pero luego",
        "si tú quieres",
        "si puedes",
        "sí, no",
        "creo que sí",
        "tal vez",
        "bueno",
        "gracias",
        "sí, bloquéala",
        "sí, mañana",
        "si no hay nadie",
        "¿seguro?",
    ],
}
CODES = {
    "uno dos tres cuatro": "1234",
    "doce treinta y cuatro": "1234",
    "el PIN es 1 2 3 4": "1234",
    "mil doscientos treinta y cuatro": "1234",
    "cero cero siete once": "00711",
}
# In one conversation, in this order.
DIALOGUE = {
    "enciende la luz de la cocina": "Encendí Luz de la cocina.",
    "deshaz eso": "Apagué Luz de la cocina.",
    "pon la luz de la cocina azul": "Puse Luz de la cocina en azul.",
    "apaga la luz del pasillo mañana a las 7 de la tarde": (
        "Voy a apagar Luz del pasillo mañana a las 19:00."
    ),
    "cancela eso": "Cancelado: ya no voy a apagar Luz del pasillo mañana a las 19:00.",
    "Recuerda que la llave está en el cajón": (
        "Lo recordaré: la llave está en el cajón."
    ),
    "¿Qué recuerdas?": "Me dijiste «la llave está en el cajón».",
    "olvida lo de la llave": "Olvidé «la llave está en el cajón».",
}


@pytest.mark.parametrize("fast_path", [True, False])
async def test_orders_and_what_is_no_order(home, fast_path):
    found = await tables.explained(
        home, "es", NAMES, [*ORDERS, *NO_ORDERS], fast_path=fast_path
    )
    assert (
        tables.wrong_plans(found, ORDERS) | tables.carried_out(found, NO_ORDERS) == {}
    )


async def test_questions(home):
    found = await tables.explained(home, "es", NAMES, QUESTIONS)
    assert tables.wrong_replies(found, QUESTIONS) == {}


async def test_a_dialogue(home):
    await tables.start(home, NAMES)
    heard = {
        said: (await home.say_to_first_choice(said, language="es")).speech
        for said in DIALOGUE
    }
    assert heard == DIALOGUE


async def test_follow_ups(home):
    said = [
        "enciende la luz de la cocina",
        "y la del dormitorio también",
        "apágala",
    ]
    assert await tables.followed_up(home, "es", NAMES, said) == tables.FOLLOWED_UP


def test_answers():
    assert tables.wrong_answers("es", "desbloquear Puerta principal", ANSWERS) == {}


def test_codes():
    language = load_language("es")
    assert {said: read_code(language, said)[-1] for said in CODES} == CODES
