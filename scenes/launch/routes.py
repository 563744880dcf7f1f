"""Which scene each destination opens. The scene is given the app, and the destination's fields by name."""

from collections.abc import Callable

from game.phones.addresses import Address
from game.play.plan import Plan
from scenes.casino.table import CasinoScene
from scenes.circuit.review import VisitReview
from scenes.circuit.scene import CircuitScene
from scenes.daily.scene import DailyScene
from scenes.help.scene import HelpScene
from scenes.history.scene import HistoryScene
from scenes.home.table import HomeScene
from scenes.learn.scene import LearnScene
from scenes.ledger.scene import LedgerScene
from scenes.menu.scene import MenuScene
from scenes.practice.scene import PracticeScene, drill_on
from scenes.profiles.scene import ProfilesScene
from scenes.reads.scene import ReadsScene
from scenes.replay.scene import ReplayScene
from scenes.retry.casino import CasinoRetryScene
from scenes.retry.scene import RetryScene
from scenes.settings.scene import SettingsScene
from scenes.setup.scene import SetupScene
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import discard_question
from scenes.shell.scene import Scene
from scenes.standings.scene import StandingsScene


def _lobby(app: App, plan: Plan | None, address: Address | None) -> Scene:
    from scenes.lobby.scene import LobbyScene  # a start without phones loads nothing of them

    return LobbyScene(app, plan, address)


ROUTES: dict[type[to.Destination], Callable[..., Scene]] = {
    to.Casino: lambda app: CasinoScene(app, app.club.casino()),
    to.Circuit: CircuitScene,
    to.Daily: DailyScene,
    to.CasinoRetry: CasinoRetryScene,
    to.Discard: discard_question,
    to.Drill: drill_on,
    to.Help: HelpScene,
    to.History: HistoryScene,
    to.Home: HomeScene,
    to.Learn: LearnScene,
    to.Ledger: LedgerScene,
    to.Lobby: _lobby,
    to.Menu: MenuScene,
    to.Practice: PracticeScene,
    to.Profiles: ProfilesScene,
    to.Reads: ReadsScene,
    to.Replay: ReplayScene,
    to.Retry: RetryScene,
    to.Settings: SettingsScene,
    to.Setup: SetupScene,
    to.Standings: StandingsScene,
    to.Visited: VisitReview,
}
