"""The `[grammar]` switches of a data file: how a language differs from English."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Grammar:
    """Every switch is optional."""

    negation_after: bool = False
    """A negation counts wherever it stands: "mach das Licht nicht an"."""
    modifier_after: bool = False
    """A word after a kind of device says which one: "luz del ático"."""
    final_verb: bool = False
    """The verb may follow its object: "das Licht einschalten"."""
    subject_after_verb: bool = False
    """A subject after the verb makes a remark: "morgen schalte ich es ein"."""
    no_articles: bool = False
    """A bare noun after a second verb is enough to begin a new clause."""
    inflects: bool = False
    """A near miss of a verb is another tense, so it is never mended into an order."""
    decimal_comma: bool = False
    """Numbers are written 2.700 and 21,5."""
    unspaced: bool = False
    """Words are not set apart by spaces."""
    clock_word: str = ""
    """What the colon of 7:30 is read as, where a time needs no "at"."""
