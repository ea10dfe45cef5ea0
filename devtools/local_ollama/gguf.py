"""Write a GGUF file, the form in which Ollama takes a model that it cannot convert.

The format is small enough that writing it here spares everyone a package.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
import math
from pathlib import Path
import struct
from typing import Any, BinaryIO

import numpy as np

type Scalar = bool | int | float | str
type Metadata = Mapping[str, Scalar | Sequence[int] | Sequence[str]]

_VERSION = 3
_ALIGNMENT = 32
_UINT32, _INT32, _FLOAT32, _BOOL, _STRING, _ARRAY = range(4, 10)
_TENSOR_TYPES = {"<f4": 0, "<f2": 1}


@dataclass(frozen=True)
class Tensor:
    """Weights that are read only when written, so that few are in memory."""

    name: str
    shape: tuple[int, ...]
    read: Callable[[], np.typing.NDArray[Any]]

    @property
    def dtype(self) -> str:
        """Return the stored type. The runner wants vectors in full precision."""
        return "<f4" if len(self.shape) == 1 else "<f2"


def write_gguf(path: Path, metadata: Metadata, tensors: Sequence[Tensor]) -> None:
    """Write the header, and then each tensor."""
    with path.open("wb") as file:
        file.write(
            struct.pack("<4sIQQ", b"GGUF", _VERSION, len(tensors), len(metadata))
        )
        for key, value in metadata.items():
            file.write(_string(key) + _typed(value))
        offset = 0
        for tensor in tensors:
            rank = len(tensor.shape)
            layout = (
                rank,
                *reversed(tensor.shape),
                _TENSOR_TYPES[tensor.dtype],
                offset,
            )
            file.write(_string(tensor.name) + struct.pack(f"<I{rank}QIQ", *layout))
            offset += math.prod(tensor.shape) * np.dtype(tensor.dtype).itemsize
            offset += -offset % _ALIGNMENT
        _align(file)
        for tensor in tensors:
            file.write(tensor.read().astype(tensor.dtype).tobytes())
            _align(file)


def _align(file: BinaryIO) -> None:
    file.write(bytes(-file.tell() % _ALIGNMENT))


def _string(text: str) -> bytes:
    encoded = text.encode()
    return struct.pack("<Q", len(encoded)) + encoded


def _typed(value: Any) -> bytes:
    match value:
        case bool():
            return struct.pack("<I?", _BOOL, value)
        case int():
            return struct.pack("<II", _UINT32, value)
        case float():
            return struct.pack("<If", _FLOAT32, value)
        case str():
            return struct.pack("<I", _STRING) + _string(value)
        case [str(), *_]:
            head = struct.pack("<IIQ", _ARRAY, _STRING, len(value))
            return head + b"".join(map(_string, value))
        case _:
            return struct.pack(f"<IIQ{len(value)}i", _ARRAY, _INT32, len(value), *value)
