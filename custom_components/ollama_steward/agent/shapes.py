"""Building the shapes of the calls that a model may write."""

from typing import Any

from ..model.messages import Schema, Shape

TEXT: Schema = {"type": "string", "minLength": 1, "maxLength": 80}


def shape(tool: str, **arguments: Any) -> Shape:
    """Return a shape in which each argument is fixed, unless it is a schema."""
    given = {key: value for key, value in arguments.items() if value not in (None, "")}
    return Shape(
        tool, {k: v if isinstance(v, dict) else {"const": v} for k, v in given.items()}
    )
