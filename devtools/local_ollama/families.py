"""The models on Hugging Face that can be imported, and what each needs."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
import re

from . import smollm3

MODEL_HELP = (
    "a model on the server, or a repository to import into it:"
    " HuggingFaceTB/SmolLM2-* or HuggingFaceTB/SmolLM3-3B (default: %(default)s)"
)


@dataclass(frozen=True, kw_only=True)
class Family:
    """Repositories that are imported alike."""

    repositories: str
    files: tuple[str, ...]
    template: str
    convert: Callable[[Path], Path] | None = None
    """Makes one GGUF file of the download, where Ollama cannot."""


_FAMILIES = (
    Family(
        repositories=r"HuggingFaceTB/SmolLM2-[\w.-]+",
        files=(
            "config.json",
            "generation_config.json",
            "special_tokens_map.json",
            "tokenizer.json",
            "tokenizer_config.json",
            "model.safetensors",
        ),
        template="smollm2.gotmpl",
    ),
    Family(
        repositories="HuggingFaceTB/SmolLM3-3B",
        files=(
            "config.json",
            "tokenizer.json",
            "model-00001-of-00002.safetensors",
            "model-00002-of-00002.safetensors",
        ),
        template="smollm3.gotmpl",
        convert=smollm3.convert,
    ),
)


def family_of(repository: str) -> Family | None:
    """Return the repository's family, if it can be imported."""
    return next(
        (f for f in _FAMILIES if re.fullmatch(f.repositories, repository)), None
    )
