"""What each outside caller has moved lately, so that many small calls count as one."""

import asyncio

from .plan import Verdict

WINDOW_SECONDS = 60


class Pace:
    """The entities that each caller moved in the last minute."""

    def __init__(self) -> None:
        self._moves: list[tuple[float, str | None, str]] = []
        self.lock = asyncio.Lock()

    def lately(self, user_id: str | None, now: float) -> frozenset[str]:
        """Return what a caller has moved."""
        self._moves = [move for move in self._moves if move[0] > now - WINDOW_SECONDS]
        return frozenset(
            entity_id for _, who, entity_id in self._moves if who == user_id
        )

    def note(self, user_id: str | None, now: float, verdict: Verdict) -> None:
        """Count a plan that is about to run."""
        for action in verdict.permitted:
            named = action.entity.ref
            self._moves += [
                (now, user_id, moved) for moved in verdict.members[named] or [named]
            ]
