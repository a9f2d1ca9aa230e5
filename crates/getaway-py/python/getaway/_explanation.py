"""What `Problem.explain` returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Explanation:
    """How late the walker can leave, and why not at all.

    >>> getaway.parse("*..S.E")[0].explain()
    Explanation(deadline=3.0, reason=None)
    """

    deadline: float
    """The first departure time that is too late: 0 for no escape, inf if any time will do."""

    reason: str | None
    """Why the walker is trapped, "walled_in" or "cut_off"; `None` if it escapes."""
