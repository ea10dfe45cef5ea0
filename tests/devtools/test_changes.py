"""How the demo words what changed."""

from homeassistant.core import State
import pytest

from devtools.changes import changes_between


@pytest.mark.parametrize(
    ("before", "after", "lines"),
    [
        (("on", {"brightness": 1}), ("on", {"brightness": 1}), []),
        (
            ("on", {"brightness": 1}),
            ("on", {"brightness": 2}),
            ["light.a brightness: 1 -> 2"],
        ),
        (
            ("on", {"brightness": 1}),
            ("off", {"brightness": None}),
            ["light.a: on -> off"],
        ),
        (
            ("off", {}),
            ("on", {"brightness": 2, "color_mode": "brightness"}),
            ["light.a: off -> on", "light.a brightness: None -> 2"],
        ),
    ],
)
def test_changes(before, after, lines):
    changes = changes_between(
        {"light.a": State("light.a", *before)}, {"light.a": State("light.a", *after)}
    )
    assert [str(change) for change in changes] == lines
