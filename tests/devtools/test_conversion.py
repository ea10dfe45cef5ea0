"""Converting SmolLM3's safetensors to GGUF."""

import json
import struct

import numpy as np
import pytest

from devtools.local_ollama.smollm3 import convert

CONFIG = {
    "bos_token_id": 0,
    "eos_token_id": 2,
    "hidden_size": 8,
    "intermediate_size": 8,
    "max_position_embeddings": 16,
    "num_attention_heads": 2,
    "num_hidden_layers": 1,
    "num_key_value_heads": 1,
    "rms_norm_eps": 1e-6,
    "rope_theta": 100.0,
    "vocab_size": 3,
}
TOKENIZER = {
    "model": {"vocab": {"a": 0, "b": 1}, "merges": [["a", "b"]]},
    "added_tokens": [{"id": 2, "content": "<end>", "special": True}],
}
ROWS = np.arange(8).repeat(2).reshape(8, 2)


def converted(folder, name, weights, dtype="BF16"):
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "tokenizer.json").write_text(json.dumps(TOKENIZER))
    data = (weights.astype("<f4").view("<u4") >> 16).astype("<u2").tobytes()
    entry = {"dtype": dtype, "shape": weights.shape, "data_offsets": [0, len(data)]}
    header = json.dumps({"__metadata__": {}, name: entry}).encode()
    (folder / "model.safetensors").write_bytes(
        struct.pack("<Q", len(header)) + header + data
    )
    return convert(folder).read_bytes()


@pytest.mark.parametrize(
    ("source", "name", "rows"),
    [
        ("self_attn.q_proj", b"blk.0.attn_q.weight", [0, 2, 1, 3, 4, 6, 5, 7]),
        ("self_attn.o_proj", b"blk.0.attn_output.weight", range(8)),
        ("mlp.up_proj", b"blk.0.ffn_up.weight", range(8)),
    ],
)
def test_matrix(tmp_path, source, name, rows):
    content = converted(tmp_path, f"model.layers.0.{source}.weight", ROWS)
    assert content.startswith(b"GGUF")
    assert name + struct.pack("<IQQIQ", 2, 2, 8, 1, 0) in content
    assert content.endswith(ROWS[list(rows)].astype("<f2").tobytes())
    assert len(content) % 32 == 0


def test_vector_keeps_full_precision(tmp_path):
    weights = np.arange(8) / 4
    content = converted(tmp_path, "model.norm.weight", weights)
    assert b"output_norm.weight" + struct.pack("<IQIQ", 1, 8, 0, 0) in content
    assert content.endswith(weights.astype("<f4").tobytes())


def test_other_precision_is_refused(tmp_path):
    with pytest.raises(ValueError, match="is F16, not BF16"):
        converted(tmp_path, "model.norm.weight", ROWS, "F16")
