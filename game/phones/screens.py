"""What a phone shows. It is all worked out and worded here, so that the page holds no rule."""

from msgspec import Struct

from game.play.commands import SeatCommand


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class Person(_Part, frozen=True):
    name: str
    face: int
    note: str = ""  # a stack, a last action or a result
    tone: str = ""  # "hot", "out", "good" or "bad"
    mine: bool = False  # the guest's own row of the standings


class PhoneCard(_Part, frozen=True):
    code: str  # such as "Ah", or nothing while it is face down
    wild: bool = False
    sides: tuple[str, ...] = ()  # "high" and "low", where it plays in that hand


class PhoneButton(_Part, frozen=True):
    label: str
    command: SeatCommand
    tone: str = ""  # "fold", "call" or "go"
    question: str = ""  # to be asked first


class BoardPlace(_Part, frozen=True):
    title: str
    column: int
    row: int
    card: PhoneCard
    pick: SeatCommand | None = None


class Best(_Part, frozen=True):
    side: str
    title: str
    line: str
    name: str


class Sizing(_Part, frozen=True):
    """An offer whose amount the guest chooses, in cents. The page puts it in the command's `field`."""

    offer: PhoneButton
    field: str
    stops: tuple[int, ...]  # of the slider, from the least to the most
    step: int
    start: int
    presets: tuple[tuple[str, int], ...]
    ask_from: int | None = None  # the amount from which the offer's question is asked


class Dock(_Part, frozen=True):
    offers: tuple[PhoneButton, ...] = ()
    sizing: Sizing | None = None
    declares: tuple[PhoneButton, ...] = ()
    games: tuple[tuple[PhoneButton, str], ...] = ()  # each with a line about it
    ahead: tuple[PhoneButton, str] | None = None  # with a line about it; its tone is "go" while it is on
    note: str = ""


class Felt(_Part, frozen=True):
    places: tuple[BoardPlace, ...]
    pot: str
    rivals: tuple[Person, ...]


class Hole(_Part, frozen=True):
    cards: tuple[PhoneCard, ...]
    best: tuple[Best, ...] = ()
    peek: SeatCommand | None = None  # to be sent on looking


class Share(_Part, frozen=True):
    side: str
    title: str
    amount: str
    winners: str
    hand: str
    line: str
    reason: str
    cards: tuple[PhoneCard, ...]
    won: bool


class HandOutcome(_Part, frozen=True):
    title: str
    net: str = ""
    tone: str = ""
    note: str = ""
    shares: tuple[Share, ...] = ()


class FinalStandings(_Part, frozen=True):
    title: str
    people: tuple[Person, ...]
    payments: tuple[str, ...] = ()


class _Screen(_Part, frozen=True, tag=str.lower):
    pass


class Joining(_Screen, frozen=True):
    host: str
    taken: tuple[int, ...]  # faces


class Waiting(_Screen, frozen=True):
    me: Person
    words: str
    may_return: bool = False  # by asking for the seat again


class Seated(_Screen, frozen=True):
    revision: int
    me: Person
    game: tuple[str, ...]
    banner: Person  # its note is what to say, and a face of 0 is nobody's
    rules: tuple[str, ...]
    standings: FinalStandings
    dock: Dock = Dock()
    felt: Felt | None = None
    hole: Hole | None = None
    outcome: HandOutcome | None = None
    menu: Dock = Dock()
    news: str = ""
    four_color: bool = False


class Ended(_Screen, frozen=True):
    outcome: HandOutcome
    standings: FinalStandings


Screen = Joining | Waiting | Seated | Ended
