"""What a server's description of a model says about how to ask it."""

from dataclasses import dataclass
import math
import re
from typing import Literal

from .wire import Json

type Think = bool | Literal["low"]

# Ollama prints these as Go structs, where the model was trained on JSON.
_GARBLED_TOOLS = re.compile(
    r"{{-?\s*(?:\$\w+)?\.Function\s*-?}}|range\s+\$?\.Tools\s*-?}}\s*{{-?\s*\.\s*-?}}"
)
_RUNNING_STATE = (".ssm.", ".shortconv.", ".sliding_window")
_BILLIONS = re.compile(r"(?<![a-z\d.])(a?)(\d+(?:\.\d+)?)b(?![a-z\d])")


@dataclass(frozen=True, kw_only=True)
class ModelFacts:
    """What the server says of a model."""

    parameters: int | None
    """For a mixture of experts, the geometric mean of all and the active ones."""
    context_length: int | None
    chats: bool
    uses_tools: bool
    thinks: bool
    sees: bool
    least_thought: Think
    """Some models cannot stop thinking."""
    garbles_tools: bool = False
    schema_needs_thought: bool = False
    """The server applies a schema only after the model has thought."""
    rewinds: bool = False
    """Its cache is known to resume from any token, and not only from a checkpoint."""


def ollama_facts(shown: Json) -> ModelFacts:
    """Read the reply of `/api/show`."""
    info, template = shown.get("model_info") or {}, shown.get("template") or ""
    capabilities = shown.get("capabilities") or ["completion"]

    def number(key: str) -> int:
        return int(info.get(f"{info.get('general.architecture')}.{key}") or 0)

    active = (number("expert_used_count") or 1) / (number("expert_count") or 1)
    size = int(info.get("general.parameter_count") or 0) * math.sqrt(active)
    thinks = "thinking" in capabilities
    # Older servers list no levels, but show a template that prints one.
    levels = (shown.get("thinking") or {}).get("values") or [
        "low" if ".ThinkLevel" in template else False
    ]
    must_think = thinks and False not in levels
    has_parser = "\nPARSER " in (shown.get("modelfile") or "")
    return ModelFacts(
        parameters=int(size) or None,
        context_length=number("context_length") or None,
        chats="completion" in capabilities,
        uses_tools="tools" in capabilities,
        thinks=thinks,
        sees="vision" in capabilities,
        least_thought="low" if must_think and "low" in levels else must_think,
        garbles_tools=bool(_GARBLED_TOOLS.search(template)),
        schema_needs_thought=thinks and has_parser,
        rewinds=not any(sign in key for key in info for sign in _RUNNING_STATE),
    )


def openai_facts(described: Json) -> ModelFacts:
    """Use what llama.cpp and vLLM add to `/v1/models`, and otherwise go by the name."""
    name, meta = described["id"].casefold(), described.get("meta") or {}
    named = {a: float(size) * 1e9 for a, size in reversed(_BILLIONS.findall(name))}
    size = meta.get("n_params") or named.get("", 0)
    length = meta.get("n_ctx") or described.get("max_model_len") or 0
    inputs = (described.get("architecture") or {}).get("input_modalities") or ()
    return ModelFacts(
        parameters=int(math.sqrt(size * named.get("a", size))) or None,
        context_length=int(length) or None,
        chats="embed" not in name,
        uses_tools=True,
        thinks=True,
        sees="image" in inputs or "multimodal" in (described.get("capabilities") or ()),
        least_thought="low" if "gpt-oss" in name else False,
    )
