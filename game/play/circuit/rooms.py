"""The rooms, as data. Their goals are tuned by `tests/bench/circuit.py`."""

from msgspec import Struct

from game.home import GAMES, Rules
from game.home.rules import Limit
from game.home.seating import Player
from game.play.challenge import Challenge
from game.play.feats import Feat
from game.play.grade import ONE_SIDED
from game.play.plan import Options, Plan, bot_named
from game.records.tables import TableKind

_STACK_IN_BETS = 60


class Room(Struct, frozen=True, kw_only=True):
    key: str  # saved with each visit, and the name of its artwork
    name: str
    blurb: str
    rules: Rules  # with the stakes
    games: tuple[Rules, ...] = ()  # if the dealer chooses
    company: tuple[str, ...]  # characters, each at their own level
    hands: int = 20
    ahead: int  # the goals: the bets to finish ahead by,
    sound: int  # the percentage for decisions,
    feat: Feat  # and what to bring off,
    feats: int  # this many times
    floor: int = ONE_SIDED  # no star comes without a grade over this, so that luck alone earns none
    tips: tuple[str, ...]

    @property
    def regulars(self) -> tuple[Player, ...]:
        return tuple(map(bot_named, self.company))

    @property
    def buy_in(self) -> int:
        return _STACK_IN_BETS * self.rules.bet

    def plan(self, person: Player) -> Plan:
        visit = Challenge(TableKind.CIRCUIT, self.key, self.name, self.hands, feat=self.feat)
        return Plan(self.rules, (person, *self.regulars), self.buy_in, Options(self.games), challenge=visit)


_LEARNED = (
    "iron-cross",
    "iron-cross-four-round",
    "iron-cross-wild",
    "high-low",
    "southern-cross",
    "declare",
    "elevator",
)

ROOMS = (
    Room(
        key="kitchen",
        name="Kitchen table",
        blurb="Where everybody learns it.",
        rules=GAMES["iron-cross"].at_stakes(2_00, 50),
        company=("Walter", "Mabel", "Declan"),
        ahead=1,
        sound=55,
        feat=Feat.SHOWDOWN,
        feats=2,
        tips=(
            "Everyone holds four cards, so one pair seldom wins. Look for two pair or better.",
            "This table calls with almost anything, so bet every good hand. Half your grade is for that.",
            "If a bet finds you with no pair and no draw, fold. It costs only the ante.",
        ),
    ),
    Room(
        key="church-hall",
        name="Church hall",
        blurb="Friday night, in aid of the roof.",
        rules=GAMES["iron-cross-four-round"].at_stakes(5_00, 1_00),
        company=("Mabel", "Walter", "Tess", "June"),
        ahead=1,
        sound=55,
        feat=Feat.FLYING_START,
        feats=1,
        tips=(
            "You bet before any card turns. High pairs and high suited cards are worth a bet.",
            "Cards turn two at a time, so a whole line shows its promise at once.",
            "June rarely bluffs. When she bets, she has it.",
        ),
    ),
    Room(
        key="firehouse",
        name="Firehouse",
        blurb="A hand or two between calls.",
        rules=GAMES["iron-cross-wild"].at_stakes(10_00, 2_00),
        company=("Sal", "Tess", "Declan", "Marcus"),
        ahead=1,
        sound=60,
        feat=Feat.FULL_HOUSE,
        feats=1,
        tips=(
            "The Middle card is wild for everybody, so every hand is better than it looks.",
            "Three of a kind is an everyday hand here. Full houses and better take the big pots.",
            "Sal and Marcus do your betting for you. With a great hand, raise them.",
        ),
    ),
    Room(
        key="lake-cabin",
        name="Lake cabin",
        blurb="Two ways to win, and all weekend.",
        rules=GAMES["high-low"].at_stakes(20_00, 4_00),
        company=("Walter", "Declan", "June", "Ingrid"),
        ahead=1,
        sound=65,
        feat=Feat.LOW,
        feats=1,
        tips=(
            "An ace with a two or a three can win the low, and often the high as well.",
            "A low needs a line of three low cards. One high card spoils that line.",
            "Half a pot barely pays for the calls. Play the hands that can win all of it.",
        ),
    ),
    Room(
        key="sleeper-car",
        name="Sleeper car",
        blurb="Two lines of five, on the night train.",
        rules=GAMES["southern-cross"].at_stakes(30_00, 6_00),
        company=("Ingrid", "Marcus", "Tess", "Odette"),
        ahead=2,
        sound=70,
        feat=Feat.BIG_HAND,
        feats=1,
        floor=60,
        tips=(
            "You choose five cards from ten, so straights are common and often lose.",
            "A pair on a line means that somebody may have a full house.",
            "Odette checks her best hands. Be wary when she raises.",
        ),
    ),
    Room(
        key="riverboat",
        name="Riverboat",
        blurb="Say which way you are going, and mean it.",
        rules=GAMES["declare"].at_stakes(50_00, 10_00),
        company=("Sal", "Marcus", "June", "Samira"),
        ahead=2,
        sound=75,
        feat=Feat.EACH_WAY,
        feats=2,
        floor=60,
        tips=(
            "Any hand can be a low here. Alone on your side, you win half with anything.",
            "The betting tells you which way the others are going. Take the emptier side.",
            "Go both only when you are nearly sure of both: a tie loses everything.",
        ),
    ),
    Room(
        key="grand-hotel",
        name="Grand hotel",
        blurb="The pot goes up with the elevator.",
        rules=GAMES["elevator"].at_stakes(50_00, 20_00, Limit.POT),
        company=("Declan", "Ingrid", "Sal", "Priya"),
        ahead=3,
        sound=75,
        feat=Feat.BIG_POT,
        feats=1,
        floor=65,
        tips=(
            "A bet may be as large as the pot, so each round can triple it.",
            "Three floors give everyone three tries. Big pots need a flush or a full house.",
            "Against a bet of the whole pot, a call must win one time in three.",
        ),
    ),
    Room(
        key="penthouse",
        name="Penthouse",
        blurb="The three best players in town are expecting you.",
        rules=GAMES["iron-cross"].at_stakes(100_00, 30_00),
        company=("Priya", "Odette", "Samira"),
        ahead=3,
        sound=80,
        feat=Feat.EACH_GAME,
        feats=4,
        floor=70,
        tips=(
            "Each dealer calls a game that you have met on the way up. Call your best.",
            "All three learn your habits. If you fold too often, they will bet every time.",
            "They bluff, too. A fair hand is worth a call more often than it was downstairs.",
        ),
        games=tuple(GAMES[key] for key in _LEARNED),
    ),
)


def room_of(plan: Plan) -> Room | None:
    """The one that a table is a visit to."""
    return next((room for room in ROOMS if plan.challenge and plan.challenge.key == room.key), None)
