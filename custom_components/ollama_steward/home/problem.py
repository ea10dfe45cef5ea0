"""A request that cannot become an action."""

from ..speech.language import Language
from ..speech.text import one_line


class ProblemError(Exception):
    """Names a phrase under `problem`, which suits the user and the model alike."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = {
            name: one_line(str(value), 200) for name, value in values.items()
        }

    def spoken(self, language: Language) -> str:
        """Return the cause as a sentence."""
        return language.say(f"problem.{self.key}", **self.values)
