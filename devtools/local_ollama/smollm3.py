"""Convert SmolLM3 to GGUF. Ollama 0.24 runs it, but cannot import its safetensors."""

from collections.abc import Iterator
from functools import partial
import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from .gguf import Metadata, Tensor, write_gguf

_ARCHITECTURE = "smollm3"
_MOSTLY_F16 = 1
_NORMAL, _CONTROL, _USER_DEFINED = 1, 3, 4
_SETTINGS = {
    "attention.head_count": "num_attention_heads",
    "attention.head_count_kv": "num_key_value_heads",
    "attention.layer_norm_rms_epsilon": "rms_norm_eps",
    "block_count": "num_hidden_layers",
    "context_length": "max_position_embeddings",
    "embedding_length": "hidden_size",
    "feed_forward_length": "intermediate_size",
    "rope.freq_base": "rope_theta",
    "vocab_size": "vocab_size",
}
# Replaced in this order, in each tensor's name.
_NAME_PARTS = {
    "model.embed_tokens": "token_embd",
    "model.norm": "output_norm",
    "model.layers": "blk",
    "input_layernorm": "attn_norm",
    "post_attention_layernorm": "ffn_norm",
    "self_attn.o_proj": "attn_output",
    "self_attn.": "attn_",
    "mlp.": "ffn_",
    "_proj": "",
}


def convert(folder: Path) -> Path:
    """Convert the repository's files in `folder`, and return the new file."""
    config = json.loads((folder / "config.json").read_bytes())
    head_size = config["hidden_size"] // config["num_attention_heads"]
    metadata = {
        "general.architecture": _ARCHITECTURE,
        "general.file_type": _MOSTLY_F16,
        **{f"{_ARCHITECTURE}.{key}": config[name] for key, name in _SETTINGS.items()},
        f"{_ARCHITECTURE}.rope.dimension_count": head_size,
        "tokenizer.ggml.bos_token_id": config["bos_token_id"],
        "tokenizer.ggml.eos_token_id": config["eos_token_id"],
        **_tokenizer(json.loads((folder / "tokenizer.json").read_bytes())),
    }
    shards = sorted(folder.glob("*.safetensors"))
    tensors = [tensor for shard in shards for tensor in _tensors(shard, head_size)]
    write_gguf(target := folder / "model.gguf", metadata, tensors)
    return target


def _tokenizer(source: dict[str, Any]) -> Metadata:
    texts = {number: text for text, number in source["model"]["vocab"].items()}
    types = dict.fromkeys(texts, _NORMAL)
    for token in source["added_tokens"]:
        texts[token["id"]] = token["content"]
        types[token["id"]] = _CONTROL if token["special"] else _USER_DEFINED
    numbers = range(len(texts))
    return {
        "tokenizer.ggml.model": "gpt2",
        "tokenizer.ggml.pre": "smaug-bpe",
        "tokenizer.ggml.add_bos_token": False,
        "tokenizer.ggml.tokens": [texts[number] for number in numbers],
        "tokenizer.ggml.token_type": [types[number] for number in numbers],
        "tokenizer.ggml.merges": list(map(" ".join, source["model"]["merges"])),
    }


def _tensors(shard: Path, head_size: int) -> Iterator[Tensor]:
    with shard.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        data_start = file.tell()
    header.pop("__metadata__", None)
    for source_name, entry in header.items():
        if entry["dtype"] != "BF16":
            raise ValueError(f"{source_name} is {entry['dtype']}, not BF16")
        name = source_name
        for old, new in _NAME_PARTS.items():
            name = name.replace(old, new)
        shape = tuple(entry["shape"])
        rotary = name.endswith(("attn_q.weight", "attn_k.weight"))
        start = data_start + entry["data_offsets"][0]
        read = partial(_read, shard, start, shape, head_size if rotary else None)
        yield Tensor(name, shape, read)


def _read(
    shard: Path, start: int, shape: tuple[int, ...], rotary_head_size: int | None
) -> np.typing.NDArray[np.float32]:
    # A bfloat16 is the upper half of a float32.
    halves = np.fromfile(shard, "<u2", math.prod(shape), offset=start)
    weights = (halves.astype(np.uint32) << 16).view(np.float32)
    if rotary_head_size:
        # Each head's rows come as two halves; the runner rotates adjacent pairs.
        weights = weights.reshape(-1, 2, rotary_head_size // 2, shape[1]).swapaxes(1, 2)
    return weights.reshape(shape)
