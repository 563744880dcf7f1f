"""The home game's coach on screen."""

from scenes.home_coach.coach import HomeCoach
from scenes.home_coach.retry import retry_spot

__all__ = ["HomeCoach", "retry_spot"]
