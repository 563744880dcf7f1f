"""The current profile's Daily deals: which try counts, and how a day is started."""

from datetime import date, timedelta

from game.errors import InputError
from game.play.attempts import Attempt
from game.play.club import Club
from game.play.daily.deal import day_of, is_practice, plan_for
from game.play.daily.scorecard import Scorecard
from game.play.home import HomeTable
from game.records.tables import TableKind


def scorecard_of(club: Club, attempt: Attempt) -> Scorecard:
    """If its par is not ready, ask again."""
    return Scorecard(attempt, club.pars.of(club.profile.id, day_of(attempt.challenge)))


class Diary:
    """As things stood when it was made. A try begins with its first deal."""

    def __init__(self, club: Club) -> None:
        self._club, self.today = club, club.today()
        self.counted: dict[date, Attempt] = {}
        self.practiced: dict[date, Attempt] = {}  # the latest of each day
        self.unfinished: Attempt | None = None
        for attempt in club.attempts(TableKind.DAILY):
            if not attempt.evening.hand_number:
                continue
            day = day_of(attempt.challenge)
            if is_practice(attempt.challenge):
                self.practiced[day] = attempt
            else:
                self.counted.setdefault(day, attempt)
            if attempt.is_open and not attempt.is_complete:
                self.unfinished = attempt

    def would_count(self, day: date) -> bool:
        return day == self._club.today() and day not in self.counted and day not in self.practiced

    def scorecard(self, attempt: Attempt) -> Scorecard:
        return scorecard_of(self._club, attempt)

    def month(self, year: int, month: int) -> dict[date, Scorecard]:
        tries = self.counted.items()
        return {day: self.scorecard(each) for day, each in tries if (day.year, day.month) == (year, month)}

    @property
    def days_in_a_row(self) -> int:
        """Up to today, or to yesterday while today is still to play."""
        last, days = self.today - timedelta(self.today not in self.counted), 0
        while last - timedelta(days) in self.counted:
            days += 1
        return days

    def start(self, day: date) -> HomeTable:
        """Any try that is still open is given up."""
        club = self._club
        if day > club.today():
            raise InputError("That day has not been dealt yet.")
        club.close_table(TableKind.DAILY)
        return club.start_home(plan_for(day, club.profile.player, practice=not Diary(club).would_count(day)))
