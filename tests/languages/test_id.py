"""Indonesian, in model-written sentences."""

import pytest

from custom_components.ollama_steward.speech.answers import Answer
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language

from . import tables

NAMES = {
    "kitchen": "Dapur",
    "living": "Ruang Tamu",
    "bedroom": "Kamar Tidur",
    "hall": "Lorong",
    "garage": "Garasi",
    "light.kitchen": "Lampu Dapur",
    "light.living": "Lampu Ruang Tamu",
    "light.floor_lamp": "Lampu Lantai",
    "light.bedroom": "Lampu Kamar Tidur",
    "light.hall": "Lampu Lorong",
    "fan.bedroom": "Kipas Angin",
    "switch.coffee": "Mesin Kopi",
    "cover.blind": "Tirai Ruang Tamu",
    "cover.garage": "Pintu Garasi",
    "lock.front": "Pintu Depan",
    "lock.back": "Pintu Belakang",
    "alarm_control_panel.house": "Alarm",
    "media_player.speaker": "Speaker",
    "vacuum.robot": "Penyedot Debu",
    "binary_sensor.window": "Jendela Dapur",
    "todo.shopping": "Daftar Belanja",
    "climate.thermostat": "Termostat",
    "sensor.bedroom": "Suhu Kamar Tidur",
}
SUITE = {
    "regional_tag": "id-ID",
    "names": {
        "kitchen": NAMES["kitchen"],
        "bedroom": NAMES["bedroom"],
        "kitchen_light": NAMES["light.kitchen"],
        "bedroom_light": NAMES["light.bedroom"],
        "lock": NAMES["lock.front"],
    },
    "command": ("Nyalakan lampu dapur", "Lampu Dapur sudah dinyalakan."),
    "question": ("Apakah lampu kamar tidur menyala?", "Lampu Kamar Tidur mati."),
    "negation": "Jangan nyalakan lampu dapur",
    "which": ("Nyalakan lampunya", "Yang mana: Lampu Kamar Tidur atau Lampu Dapur?"),
    "which_answer": ("Yang di kamar tidur", "Lampu Kamar Tidur sudah dinyalakan."),
    "unlock": (
        "Buka kunci pintu depan",
        "Apakah saya perlu membuka kunci Pintu Depan?",
    ),
    "yes": ("Iya, silakan", "Kunci Pintu Depan sudah dibuka."),
    "no": ("Tidak, terima kasih", "Dibatalkan. Tidak ada yang berubah."),
    "hedge": "Ya, mungkin",
    "pin_in_words": "empat tujuh dua sembilan",
    "error": ("Ceritakan lelucon", "Saya tidak bisa menghubungi server Ollama."),
}
ORDERS = {
    "Nyalakan lampu dapur": "turn_on light.kitchen",
    "tolong hidupkan lampu di dapur": "turn_on light.kitchen",
    "nyalain lampu dapur dong": "turn_on light.kitchen",
    "Bisakah kamu menyalakan lampu dapur?": "turn_on light.kitchen",
    "lampu dapurnya tolong dinyalakan": "turn_on light.kitchen",
    "saya mau lampu dapur menyala": "turn_on light.kitchen",
    "bisa tolong nyalakan lampu dapur?": "turn_on light.kitchen",
    "Matikan lampu lorong": "turn_off light.hall",
    "matiin lampu yang di lorong ya": "turn_off light.hall",
    "jangan lupa matikan lampu lorong": "turn_off light.hall",
    "lampu lorong dimatikan saja": "turn_off light.hall",
    "matikan lampu lorong dan nyalakan kipas": (
        "turn_off light.hall; turn_on fan.bedroom"
    ),
    "matikan lampu lorong lalu nyalakan kipasnya": (
        "turn_off light.hall; turn_on fan.bedroom"
    ),
    "matikan lampu lorong nyalakan kipas": "turn_off light.hall; turn_on fan.bedroom",
    "nyalakan mesin kopi dan kipas angin": "turn_on fan.bedroom; turn_on switch.coffee",
    "matikan semua lampu kecuali lampu lorong": (
        "turn_off light.bedroom; turn_off light.floor_lamp; turn_off "
        "light.kitchen; turn_off light.living"
    ),
    "matikan lampu-lampu di ruang tamu": (
        "turn_off light.floor_lamp; turn_off light.living"
    ),
    "matikan semua lampu ruang tamu": (
        "turn_off light.floor_lamp; turn_off light.living"
    ),
    "nyalakan mesin kopi, eh salah, kipas angin": "turn_on fan.bedroom",
    "atur lampu dapur ke empat puluh persen": "set_brightness light.kitchen 40",
    "setel kecerahan lampu dapur jadi 40%": "set_brightness light.kitchen 40",
    "ubah warna lampu dapur menjadi merah": "set_color light.kitchen red",
    "redupkan lampu lantai sedikit": "set_brightness light.floor_lamp 40",
    "buat lampu lantai lebih redup": "set_brightness light.floor_lamp 40",
    "atur termostat ke dua puluh satu derajat": "set_temperature climate.thermostat 21",
    "naikkan termostat satu derajat": "set_temperature climate.thermostat 21",
    "atur termostat ke 21,5 derajat": "set_temperature climate.thermostat 21.5",
    "atur termostat ke dua puluh satu setengah derajat": (
        "set_temperature climate.thermostat 21.5"
    ),
    "atur termostat ke mode dingin": "set_mode climate.thermostat cool",
    "tutup tirainya": "close cover.blind",
    "turunkan gorden ruang tamu": "close cover.blind",
    "buka tirai ruang tamu": "open cover.blind",
    "kecilkan volumenya": "set_volume media_player.speaker 20",
    "jeda musiknya": "pause media_player.speaker",
    "hentikan musik": "pause media_player.speaker",
    "lagu berikutnya": "next_track media_player.speaker",
    "bisukan speaker": "mute media_player.speaker",
    "jalankan penyedot debu": "start vacuum.robot",
    "kunci pintu belakang": "lock lock.back",
    "tolong kunciin pintu belakang": "lock lock.back",
    "pintu belakang tolong dikunci": "lock lock.back",
    "bukakan kunci pintu depan": "ask: unlock lock.front",
    "buka pintu depan": "ask: unlock lock.front",
    "buka garasi": "ask: open cover.garage",
    "buka pintu garasi": "ask: open cover.garage",
    "aktifkan alarm mode malam": "arm_night alarm_control_panel.house",
    "hapus pizza dari daftar belanja": "remove_item todo.shopping Pizza",
    "nyalakan kipas sepuluh menit lagi": "turn_on fan.bedroom after 600",
    "dalam 10 menit nyalakan kipas": "turn_on fan.bedroom after 600",
    "nyalakan kipas satu setengah jam lagi": "turn_on fan.bedroom after 5400",
    "nyalakan kipas selama setengah jam": "turn_on fan.bedroom lasts 1800",
    "buka tirai besok jam tujuh pagi": "open cover.blind at 07:00",
    "nyalakan mesin kopi besok jam setengah delapan pagi": (
        "turn_on switch.coffee at 07:30"
    ),
    "nyalakan mesin kopi pukul 07.30": "turn_on switch.coffee at 07:30",
    "nyalakan mesin kopi jam delapan kurang seperempat malam": (
        "turn_on switch.coffee at 19:45"
    ),
    "nyalakan mesin kopi pukul 19.45": "turn_on switch.coffee at 19:45",
    "nyalakan mesin kopi besok jam 11 siang": "turn_on switch.coffee at 11:00",
    "kalau jendela dapur terbuka, matikan termostat": "turn_off climate.thermostat",
    "matikan termostat jika jendela dapur terbuka": "turn_off climate.thermostat",
    "nyalakan kipas kalau suhu kamar tidur di bawah 20 derajat": "turn_on fan.bedroom",
    "nyalakan lampu": "which",
    "buka tirai setengah": "set_position cover.blind 50",
    "suruh penyedot debu kembali ke dok": "return_to_base vacuum.robot",
    "kipas angin nyalain dong": "turn_on fan.bedroom",
    "nonaktifkan alarm": "ask: disarm alarm_control_panel.house",
    "nyalakan mesin kopi tengah malam": "turn_on switch.coffee at 00:00",
}
# Negations, questions, remarks, and orders for a time that cannot be kept.
NO_ORDERS = [
    "jangan nyalakan lampu dapur",
    "lampu lorong jangan dimatikan",
    "tidak usah nyalakan kipas",
    "nggak perlu matikan lampu lorong",
    "tolong jangan tutup tirai",
    "jangan atur termostat ke 25",
    "saya tidak mau kamu menutup tirai",
    "jangan nyalakan mesin kopi dan kipas",
    "nyalakan mesin kopi, eh tidak jadi",
    "jangan buka kunci pintu depan",
    "lampu lorong mati?",
    "kipasnya nyala nggak",
    "pintu belakang sudah dikunci belum",
    "lampu mana yang mati",
    "siapa yang menyalakan kipas",
    "bagaimana cara mematikan termostat",
    "haruskah saya tutup tirai",
    "cek apakah pintu belakang terkunci",
    "kenapa tirainya ditutup",
    "tirainya ditutup?",
    "kipas dinyalakan kapan",
    "lampu lorong mati",
    "kipasnya tidak bisa nyala",
    "saya sudah tutup tirai",
    "tirai sudah ditutup",
    "Budi menyalakan kipas",
    "tadi ibu matikan lampu lorong",
    "saya akan nyalakan mesin kopi",
    "ibu bilang tutup tirai",
    "terima kasih sudah menyalakan kipas",
    "biarkan lampu lorong menyala",
    "lampu lorong sering mati sendiri",
    "saya lupa kunci pintu belakang",
    "nyalakan mesin kopi nanti",
    "nanti nyalakan kipas",
    "nyalakan kipas saat saya pulang",
    "nyalakan mesin kopi setiap hari jam 7",
    "nyalakan kipas beberapa menit lagi",
    "nyalakan kipas sebentar lagi",
    "mungkin nyalakan kipas",
    "tutup tirai setelah makan malam",
    "kalau jendela dapur tertutup, matikan termostat",
    "matikan termostat kalau jendela dapur tidak terbuka",
    "matikan termostat kecuali kalau jendela dapur terbuka",
    "nyalakan lampu loteng",
    "nyalakan pemanggang roti",
    "eh jangan nyalakan kipas",
    "tidak jadi nyalakan kipas",
    "eh nggak usah tutup tirai",
    "tanpa menyalakan kipas",
    "matikan lampu lorong nanti saja",
    "tidak ada yang suruh nyalakan kipas",
    "tadi saya mau nyalakan kipas",
    "kunci pintu belakang hilang",
    "boleh saya tutup tirai?",
    "nyalakan mesin kopi pagi-pagi",
    "nyalakan mesin kopi jam makan siang",
    "nyalakan mesin kopi habis mandi",
    "nyalakan kipas malam hari",
    "ruang tamu dingin sekali",
]
# Code answers these by itself.
QUESTIONS = {
    "Pintu belakang terkunci?": "Pintu Belakang tidak terkunci.",
    "apakah jendela dapur terbuka": "Jendela Dapur terbuka.",
    "Ada berapa lampu yang menyala?": (
        "3: Lampu Lantai, Lampu Lorong dan Lampu Ruang Tamu menyala."
    ),
    "Apa saja isi daftar belanja?": "Daftar Belanja berisi 1 item: Pizza.",
    "Apa yang dijadwalkan?": "Tidak ada yang dijadwalkan.",
}
ANSWERS = {
    Answer.YES: [
        "ya",
        "Iya.",
        "iya dong",
        "Oke, terima kasih",
        "boleh",
        "ya, silakan",
        "tentu saja",
        "ya, buka kuncinya",
        "ya, lanjutkan",
    ],
    Answer.NO: [
        "tidak",
        "Nggak usah",
        "jangan",
        "jangan dulu",
        "gak jadi",
        "batal",
        "bukan",
        "tidak boleh",
        "tidak, terima kasih",
    ],
    Answer.OTHER: [
        "ya?",
        "ya, tapi nanti",
        "ya tidak",
        "mungkin",
        "terserah",
        "tidak tahu",
        "terima kasih",
        "kayaknya iya",
        "ya, kunci saja",
        "ya, besok",
        "ya sudah",
        "kalau boleh",
    ],
}
CODES = {
    "satu dua tiga empat": "1234",
    "dua belas tiga puluh empat": "1234",
    "PIN-nya 1 2 3 4": "1234",
    "seribu dua ratus tiga puluh empat": "1234",
    "kosong nol tujuh satu": "0071",
}
# In one conversation, in this order.
DIALOGUE = {
    "nyalakan lampu dapur": "Lampu Dapur sudah dinyalakan.",
    "urungkan": "Lampu Dapur sudah dimatikan.",
    "jadikan lampu dapur biru": "Lampu Dapur sudah diatur ke biru.",
    "matikan lampu lorong besok jam 7 malam": (
        "Saya akan mematikan Lampu Lorong besok pukul 19:00."
    ),
    "batalkan itu": (
        "Dibatalkan: saya tidak jadi mematikan Lampu Lorong besok pukul 19:00."
    ),
    "Ingat bahwa paspor ada di laci": "Akan saya ingat: paspor ada di laci.",
    "Apa yang kamu ingat?": "Anda pernah bilang “paspor ada di laci”.",
    "lupakan soal paspor": "Saya sudah melupakan “paspor ada di laci”.",
}


@pytest.mark.parametrize("fast_path", [True, False])
async def test_orders_and_what_is_no_order(home, fast_path):
    found = await tables.explained(
        home, "id", NAMES, [*ORDERS, *NO_ORDERS], fast_path=fast_path
    )
    assert (
        tables.wrong_plans(found, ORDERS) | tables.carried_out(found, NO_ORDERS) == {}
    )


async def test_questions(home):
    found = await tables.explained(home, "id", NAMES, QUESTIONS)
    assert tables.wrong_replies(found, QUESTIONS) == {}


async def test_a_dialogue(home):
    await tables.start(home, NAMES)
    heard = {
        said: (await home.say_to_first_choice(said, language="id")).speech
        for said in DIALOGUE
    }
    assert heard == DIALOGUE


async def test_follow_ups(home):
    said = [
        "nyalakan lampu dapur",
        "yang di kamar tidur juga",
        "matikan itu",
    ]
    assert await tables.followed_up(home, "id", NAMES, said) == tables.FOLLOWED_UP


def test_answers():
    assert tables.wrong_answers("id", "membuka kunci Pintu Depan", ANSWERS) == {}


def test_codes():
    language = load_language("id")
    assert {said: read_code(language, said)[-1] for said in CODES} == CODES
