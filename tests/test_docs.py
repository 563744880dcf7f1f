"""The manual's examples run, its links lead somewhere, and what it calls public exists."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


@pytest.mark.parametrize(
    "page", [page for page, text in PAGES.items() if ">>>" in text], ids=lambda page: page.name
)
def test_python_examples(page):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


def test_links_lead_to_files_and_the_readme_lists_every_page():
    links = {
        page: {(page.parent / link).resolve() for link in re.findall(r"\]\((?!https?:)([^)#]+)", text)}
        for page, text in PAGES.items()
    }
    assert [link for found in links.values() for link in found if not link.exists()] == []
    assert {*PAGES} - links[ROOT / "README.md"] == {ROOT / "README.md"}


def test_public_names_exist():
    rows = re.findall(r"^\| `(game[\w.]*)` \| (.*) \|$", PAGES[ROOT / "docs" / "library.md"], re.MULTILINE)
    names = [(module, name) for module, listed in rows for name in re.findall(r"\w+", listed)]
    assert len(names) > 40
    assert [pair for pair in names if not hasattr(importlib.import_module(pair[0]), pair[1])] == []


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"^python3 .*pytest.*$", PAGES[ROOT / "README.md"], re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
