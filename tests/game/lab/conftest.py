"""Runs `ironcross-lab` in this process, through its real entry point."""

import json
import sys

import pytest

from game.lab.cli import main


class Lab:
    def __init__(self, monkeypatch, capsys):
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def run(self, *arguments, status=0):
        self._monkeypatch.setattr(sys, "argv", ["ironcross-lab", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        output = self._capsys.readouterr()
        assert ending.value.code == status, output.err
        return output

    def text(self, *arguments):
        return self.run(*arguments).out

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def refusal(self, *arguments):
        output = self.run(*arguments, status=2)
        assert output.out == ""
        return output.err


@pytest.fixture
def lab(monkeypatch, capsys):
    return Lab(monkeypatch, capsys)
