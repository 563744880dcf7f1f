"""The chart of the 169 starting hands."""

from scenes.practice.tab import Tab


class ChartTab(Tab):
    title = "Chart"
