"""The home game's pages of the Practice screen."""

from scenes.practice.home.drills import IronDrillTab
from scenes.practice.home.odds import OddsTab

TABS = (IronDrillTab, OddsTab)

__all__ = ["TABS", "IronDrillTab", "OddsTab"]
