"""Everything that a key can do, with its default key. No other file names a key that can be changed."""

from enum import Enum, Flag, auto, unique


class When(Flag):
    """The moments at which keys are live. No two come together, so each may use the same keys anew."""

    SOLO_BET = auto()
    NIGHT_BET = auto()
    DECLARE = auto()
    CROSS_PICK = auto()
    OTHER_PICK = auto()
    OTHERS_TURN = auto()  # at a solo table
    PHONE_AWAY = auto()
    FOLDED = auto()
    HAND_OVER = auto()
    DAILY_HAND_OVER = auto()
    RETRIED = auto()
    STAKING = auto()
    CASINO_BET = auto()
    CASINO_OVER = auto()
    REPLAY = auto()
    HISTORY = auto()
    LEDGER = auto()
    STANDINGS = auto()
    SETUP = auto()
    LOBBY = auto()
    CIRCUIT = auto()
    VISITED = auto()
    DAILY = auto()
    LINE_DRILL = auto()
    WINNER_DRILL = auto()
    OTHER_DRILL = auto()
    TYPING_CARDS = auto()
    ROOM_LESSON = auto()
    CONFIRMING = auto()
    DISCARDING = auto()
    REPLACING = auto()
    GIVING_UP = auto()
    FILTERING = auto()
    TROUBLE = auto()


_ASKED = When.CONFIRMING | When.DISCARDING | When.REPLACING | When.GIVING_UP | When.FILTERING | When.TROUBLE
_BET = When.SOLO_BET | When.NIGHT_BET
_PICK = When.CROSS_PICK | When.OTHER_PICK
_NIGHT = When.NIGHT_BET | When.DECLARE | _PICK | When.PHONE_AWAY | When.FOLDED | When.HAND_OVER
_IN_A_HAND = (_NIGHT | When.SOLO_BET | When.OTHERS_TURN) & ~When.HAND_OVER
_BETWEEN = When.HAND_OVER | When.DAILY_HAND_OVER
_AT_CASINO = When.STAKING | When.CASINO_OVER
_GOING_ON = _BETWEEN | _AT_CASINO | When.FOLDED | When.RETRIED | When.DAILY | When.OTHER_DRILL
# A dealer's pick on the cross comes before the log, which lets Left and Log both have their initial.
_LOGGED = (_IN_A_HAND | _BETWEEN | When.RETRIED | When.REPLAY) & ~When.CROSS_PICK


@unique
class Shortcut(Enum):
    """A changed key is saved under the member's name."""

    FOLD = "F", "Fold", _BET | When.PHONE_AWAY
    CALL = "C", "Check or call", _BET | When.PHONE_AWAY
    RAISE = "R", "Bet or raise", _BET
    ACT_AHEAD = "E", "Check or fold, ahead of your turn", When.OTHERS_TURN
    BET_LESS = "−", "A smaller bet", _BET
    BET_MORE = "+", "A larger bet", _BET
    NEXT_SIZE = "W", "The next preset size", _BET
    TYPE_AMOUNT = "T", "Type an amount", _BET
    HIGH = "U", "Declare high", When.DECLARE
    LOW = "D", "Declare low", When.DECLARE
    BOTH = "B", "Declare both", When.DECLARE
    HINT = "H", "Hint from the coach", _BET | When.DECLARE | When.CASINO_BET
    SORT = "S", "Sort your hole cards", _IN_A_HAND
    LINES = "O", "Your other lines", _IN_A_HAND | When.RETRIED | When.REPLAY
    LOG = "L", "Hand log", _LOGGED

    GO_ON = "Space", "Deal, or go on", _GOING_ON
    REPLAY = "P", "Replay the hand", _BETWEEN | _AT_CASINO | When.DAILY
    TABLE = "O", "Seats and stakes", When.HAND_OVER
    SEE_REST = "W", "See what would have come", _BETWEEN
    SIT_OUT = "X", "Sit out, or leave", When.HAND_OVER | When.PHONE_AWAY

    TAKE_BACK = "Del", "Take back a move", _NIGHT
    SHOW = "V", "Show the cards you won with", When.HAND_OVER
    DOORBELL = "I", "See who wants in", _NIGHT
    PEEK_1 = "1", "First person’s peek", _NIGHT
    PEEK_2 = "2", "Second person’s peek", _NIGHT
    PEEK_3 = "3", "Third person’s peek", _NIGHT
    PEEK_4 = "4", "Fourth person’s peek", _NIGHT
    PEEK_5 = "5", "Fifth person’s peek", _NIGHT
    PEEK_6 = "6", "Sixth person’s peek", _NIGHT
    PEEK_7 = "7", "Seventh person’s peek", _NIGHT
    PEEK_8 = "8", "Eighth person’s peek", _NIGHT
    PEEK_9 = "9", "Ninth person’s peek", _NIGHT
    PEEK_0 = "0", "Tenth person’s peek", _NIGHT
    LET_IN = "L", "Let a guest in", When.LOBBY
    TURN_AWAY = "N", "Turn a guest away", When.LOBBY
    TO_SCREEN = "S", "Move a seat to this screen", When.REPLACING

    PICK_TOP = "T", "Turn the top card", When.CROSS_PICK
    PICK_RIGHT = "R", "Turn the right card", When.CROSS_PICK
    PICK_BOTTOM = "B", "Turn the bottom card", When.CROSS_PICK
    PICK_LEFT = "L", "Turn the left card", When.CROSS_PICK
    # None of these bets, so that a late press picks nothing.
    PICK_1 = "Z", "Turn the first card", When.OTHER_PICK
    PICK_2 = "X", "Turn the second card", When.OTHER_PICK
    PICK_3 = "V", "Turn the third card", When.OTHER_PICK
    PICK_4 = "N", "Turn the fourth card", When.OTHER_PICK
    PICK_5 = "G", "Turn the fifth card", When.OTHER_PICK
    PICK_6 = "J", "Turn the sixth card", When.OTHER_PICK
    PICK_7 = "K", "Turn the seventh card", When.OTHER_PICK
    PICK_8 = "Y", "Turn the eighth card", When.OTHER_PICK
    PICK_9 = "Q", "Turn the ninth card", When.OTHER_PICK
    PICK_10 = "A", "Turn the tenth card", When.OTHER_PICK

    BET_1X = "1", "Bet one ante", When.CASINO_BET
    BET_2X = "2", "Bet two antes", When.CASINO_BET
    BET_3X = "3", "Bet three antes", When.CASINO_BET
    CASINO_FOLD = "F", "Fold", When.CASINO_BET
    CHANGE_BET = "B", "Change the bet", When.CASINO_OVER
    ADD_ANTE = "A", "Add a chip to the antes", When.STAKING
    ADD_BONUS = "B", "Add a chip to the bonus", When.STAKING
    CLEAR_BETS = "Del", "Clear the bets", When.STAKING

    FILTER = "F", "Filter, or count in bets", When.HISTORY
    LEAKS = "L", "Leaks", When.HISTORY
    PEOPLE = "P", "Other people", When.HISTORY
    OPEN_HAND = "O", "Open a hand file", When.HISTORY
    RETRY = "R", "Retry the mistake", When.HISTORY | When.REPLAY
    EXPORT = "E", "Export", When.HISTORY | When.REPLAY | When.LEDGER
    PLAY = "Space", "Play or pause", When.REPLAY
    PREVIOUS = "P", "Previous hand or page", When.REPLAY | When.ROOM_LESSON
    NEXT = "N", "Next hand or step", When.REPLAY | When.SETUP
    TURN_CARDS = "C", "Turn the bots’ cards", When.REPLAY
    LEDGER = "L", "From standings to the ledger", When.STANDINGS
    COPY = "C", "Copy as text", When.LEDGER | When.DAILY

    OPTIONS = "O", "Table options", When.SETUP
    PHONES = "P", "Use phones", When.SETUP
    PRIZES = "F", "Felts and backs", When.CIRCUIT
    ROOM_LESSON = "H", "How to play a room", When.CIRCUIT
    AGAIN = "A", "Try again", When.RETRIED | When.VISITED | When.DAILY
    OWN_WAY = "Y", "Watch your way", When.DAILY
    EXPERTS_WAY = "E", "Watch Expert’s way", When.DAILY | When.DAILY_HAND_OVER
    ACROSS = "A", "Answer Across", When.LINE_DRILL
    DOWN = "D", "Answer Down", When.LINE_DRILL
    HAND_A = "A", "Answer Hand A", When.WINNER_DRILL
    HAND_B = "B", "Answer Hand B", When.WINNER_DRILL
    SPLIT = "S", "Answer Split", When.WINNER_DRILL

    MUTE = "M", "Mute", ~(_ASKED | When.ROOM_LESSON)
    HELP = "F1", "Help", ~(_ASKED | When.ROOM_LESSON)
    FULL_SCREEN = "F11", "Full screen", ~When(0)
    CONFIRM = "Y", "Yes, go ahead", When.CONFIRMING
    DISCARD = "D", "Discard or delete", When.DISCARDING
    REPLACE = "R", "Replace, restore, return or remove", When.REPLACING
    GIVE_UP = "G", "Give up a Daily deal", When.GIVING_UP
    CLEAR_FILTER = "C", "Clear History’s filter", When.FILTERING
    BACKUPS = "B", "List the backups", When.TROUBLE
    QUIT = "Q", "Quit after an error", When.TROUBLE

    def __init__(self, default: str, title: str, when: When) -> None:
        self.default, self.title, self.when = default, title, when


Key = Shortcut | str  # a string is the cap of a key that cannot be changed, such as Enter, or empty for none

PEEKS = {digit: Shortcut[f"PEEK_{digit}"] for digit in "1234567890"}  # by a chair's `peek_key`
CROSS_PICKS = {place: Shortcut[f"PICK_{place.upper()}"] for place in ("top", "right", "bottom", "left")}
OTHER_PICKS = tuple(Shortcut[f"PICK_{number}"] for number in range(1, 11))
