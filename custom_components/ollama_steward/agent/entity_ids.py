"""Keeping entity ids out of what a model says."""

import re

from homeassistant.const import Platform

from ..home.kinds import KINDS

_OTHERS = ("automation", "counter", "person", "schedule", "sun", "timer", "zone")
_DOMAINS = "|".join(sorted({*Platform, *KINDS, *_OTHERS}))
_PREFIX = re.compile(
    rf"(?<![A-Za-z0-9.])(?i:{_DOMAINS.replace('_', '[_ ]')})\.(?=[a-z0-9])"
)


def without_ids(text: str) -> str:
    """Turn "light.desk lamp" into "desk lamp". Underscores are spaces already."""
    return _PREFIX.sub("", text)
