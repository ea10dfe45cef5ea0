"""Filling in the real set-up flows."""

from datetime import UTC, datetime
import json
from pathlib import Path
import ssl

from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from homeassistant.data_entry_flow import section

import custom_components.ollama_steward as integration
from custom_components.ollama_steward.const import DOMAIN

TEXTS = json.loads(
    Path(integration.__file__).with_name("translations").joinpath("en.json").read_text()
)


async def first_step(home, **typed):
    form = await home.hass.config_entries.flow.async_init(
        DOMAIN, context={"source": "user"}
    )
    return await step(home, form, **{"url": home.ollama.url} | typed)


async def agent_form(home, source="reconfigure", subentry=None, kind="conversation"):
    context = {"source": source, "subentry_id": (subentry or home.subentry).subentry_id}
    flows = home.hass.config_entries.subentries
    form = await flows.async_init((home.entry.entry_id, kind), context=context)
    return with_its_texts(form)


def manager_of(home, form):
    entries = home.hass.config_entries
    return entries.flow if form["handler"] == DOMAIN else entries.subentries


async def step(home, form, **answers):
    """Answer one step, each field in its section, and wait out a progress bar."""
    for key, field in form["data_schema"].schema.items():
        if isinstance(field, section) and (
            inner := answers.keys() & map(str, field.schema.schema)
        ):
            answers[str(key)] = {name: answers.pop(name) for name in inner}
    manager = manager_of(home, form)
    result = await manager.async_configure(form["flow_id"], answers)
    await home.settle()
    if result["type"] == "progress":
        result = await manager.async_configure(form["flow_id"])
    return with_its_texts(result)


def with_its_texts(result):
    """Check that all that a step shows has an English text."""
    if result["type"] == "menu":
        texts = texts_of(result)["step"][result["step_id"]]
        assert list(texts["menu_options"]) == result["menu_options"]
    elif result["type"] == "form":
        texts = texts_of(result)["step"][result["step_id"]]
        texts.get("description", "").format_map(result["description_placeholders"])
        for key, field in result["data_schema"].schema.items():
            if isinstance(field, section):
                labels = texts["sections"][key]["data"]
                assert labels.keys() >= set(field.schema.schema)
            else:
                assert key in texts["data"]
    return result


async def submit(home, form, **answers):
    """Answer a form, and accept the summary if one follows."""
    result = await step(home, form, **answers)
    return await step(home, result) if is_summary(result) else result


def is_summary(result):
    return result.get("step_id") in {"summary", "doors"} and not result["errors"]


async def press_next(home, form, **typed):
    """Submit what the frontend would: each field as shown, or as typed over."""

    def filled(schema):
        answers = {}
        for key, field in schema.schema.items():
            if isinstance(field, section):
                answers[str(key)] = filled(field.schema)
            elif str(key) in typed:
                answers[str(key)] = typed[str(key)]
            elif suggested := (key.description or {}).get("suggested_value"):
                answers[str(key)] = suggested
        return answers

    return await step(home, form, **filled(form["data_schema"]))


def fields_of(form):
    """Return the selector of each field, whichever section it is in."""
    found = {}
    for key, field in form["data_schema"].schema.items():
        found |= field.schema.schema if isinstance(field, section) else {key: field}
    return {str(key): field for key, field in found.items()}


def fields_shown(form):
    return list(fields_of(form))


def field_of(form, name):
    return fields_of(form)[name].config


def labels_of(form, name):
    return [option["label"] for option in field_of(form, name)["options"]]


def texts_of(form):
    if form["handler"] == DOMAIN:
        return TEXTS["config"]
    return TEXTS["config_subentries"][form["handler"][1]]


def error_of(result):
    key = result["errors"]["base"]
    assert key in texts_of(result)["error"]
    return key


def self_signed(folder):
    """Return a server's TLS context, with a certificate that nobody trusts."""
    key, name = Ed25519PrivateKey.generate(), x509.Name.from_rfc4514_string("CN=test")
    now, pem = datetime.now(UTC), serialization.Encoding.PEM
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now)
    path = folder / "server.pem"
    path.write_bytes(
        certificate.sign(key, None).public_bytes(pem)
        + key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context
