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
    return await home.hass.config_entries.flow.async_init(
        DOMAIN, context={"source": "user"}, data={"url": home.ollama.url, **typed}
    )


async def agent_form(home, source="reconfigure"):
    context = {"source": source, "subentry_id": home.subentry.subentry_id}
    return await home.hass.config_entries.subentries.async_init(
        (home.entry.entry_id, "conversation"), context=context
    )


def manager_of(home, form):
    entries = home.hass.config_entries
    return entries.flow if form["handler"] == DOMAIN else entries.subentries


async def step(home, form, **answers):
    """Answer one step, and wait out a progress bar."""
    manager = manager_of(home, form)
    result = await manager.async_configure(form["flow_id"], answers)
    await home.settle()
    if result["type"] == "progress":
        return await manager.async_configure(form["flow_id"])
    return result


async def submit(home, form, **answers):
    """Answer a form, and accept the summary if one follows."""
    result = await step(home, form, **answers)
    return await step(home, result) if result.get("step_id") == "summary" else result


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


def fields_shown(form):
    return [
        str(name)
        for key, field in form["data_schema"].schema.items()
        for name in (field.schema.schema if isinstance(field, section) else [key])
    ]


def error_of(result):
    key = result["errors"]["base"]
    assert key in TEXTS["config"]["error"]
    return key


def field_of(form, name):
    return form["data_schema"].schema[name].config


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
