"""Casino Criss Cross: one player against a pay table."""

from game.casino.bets import Bet, Choice, Stakes
from game.casino.hand import CasinoHand
from game.casino.paytable import STANDARD, PayTable, Row
from game.casino.view import CasinoView

__all__ = ["STANDARD", "Bet", "CasinoHand", "CasinoView", "Choice", "PayTable", "Row", "Stakes"]
