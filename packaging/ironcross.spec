# PyInstaller's recipe: both commands in one folder. Run it through build.py.
import pkgutil
import re
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

import pygments.lexers
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
from floors import oldest_macos
from licenses import gather_licenses
from project import COMMANDS, GAME, ICON, LICENSES, NAME, ROOT, SYSTEM, TITLE, VERSION, WORK

UNUSED_MODULES = [
    # Large, and only optional imports of our libraries.
    *("PIL", "hypothesis", "mypy", "pkg_resources", "pydoc_data", "pytest", "setuptools"),
    # Parts of Python that would bring native libraries along.
    *("_bz2", "_curses", "_hashlib", "_lzma", "_ssl", "_uuid", "_zstd", "readline", "ssl", "tkinter"),
    # Rich can color the source code of 500 languages.
    *(
        each.name
        for each in pkgutil.iter_modules(pygments.lexers.__path__, "pygments.lexers.")
        if not each.name.endswith(("._mapping", ".python", ".special"))
    ),
]
ONLY_IN_THE_GAME = ("aiohttp", "pygame", "pygame_gui", "scenes", "segno")
UNUSED_FILES = re.compile(
    # The game has no translations, and never asks for pygame's own font.
    r"NotoSans(JP|KR|SC|Arabic|Georgian|Hebrew)-|freesansbold"
    # Every Linux desktop has these, and its graphics driver may need newer ones than ours.
    r"|lib(stdc\+\+|gcc_s|z|expat)\.so"
    # Windows 10 has these.
    r"|api-ms-win-|ucrtbase"
)


def script_for(command):
    module, function = COMMANDS[command].split(":")
    script = WORK / f"{command}.py"
    script.write_text(f"from {module} import {function}\n\n{function}()\n")
    return str(script)


def metadata():
    """For `--version`. The installed copy can be stale, and holds the path of the checkout."""
    folder = WORK / f"{NAME.replace('-', '_')}-{VERSION}.dist-info"
    folder.mkdir(exist_ok=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {NAME}\nVersion: {VERSION}\n")
    return str(folder), folder.name


def assets():
    files = (path for path in (ROOT / "assets").rglob("*") if path.is_file())
    data = (path for path in files if path.suffix not in (".py", ".pyc"))
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in data]


def fonts():
    packages = ("font_source_sans_pro", "font_source_serif_pro")
    return [file for package in packages for file in collect_data_files(package, includes=["files/*.ttf"])]


def windows_version(command):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]
    facts = {
        "FileDescription": TITLE if command == GAME else f"{TITLE} lab",
        "FileVersion": VERSION,
        "InternalName": command,
        "OriginalFilename": f"{command}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*f) for f in facts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )


def used(entries):
    return [entry for entry in entries if not UNUSED_FILES.match(Path(entry[0]).name)]


def modules_of(command):
    if command == GAME:
        return PYZ(found.pure)
    return PYZ([entry for entry in found.pure if entry[0].partition(".")[0] not in ONLY_IN_THE_GAME])


def program(command):
    start_up = [entry for entry in found.scripts if entry[0] == command or entry[0] not in COMMANDS]
    return EXE(
        modules_of(command),
        start_up,
        name=command,
        exclude_binaries=True,
        console=command != GAME,
        icon=None if SYSTEM == "linux" else str(ICON),
        version=windows_version(command) if SYSTEM == "windows" else None,
    )


found = Analysis(
    [script_for(command) for command in COMMANDS],
    pathex=[str(ROOT)],
    datas=[*assets(), *fonts(), metadata()],
    # numpy.random imports it from compiled code, where PyInstaller cannot see.
    hiddenimports=["secrets"],
    excludes=UNUSED_MODULES,
)
binaries, datas = used(found.binaries), used(found.datas)
gather_licenses([*found.pure, *binaries, *datas], LICENSES)

# An app takes its console setting from the last program, so the game goes last.
programs = [program(command) for command in sorted(COMMANDS, key=lambda command: command == GAME)]
folder = COLLECT(*programs, binaries, datas, name=GAME)
if SYSTEM == "macos":
    wheels = [package.read_text("WHEEL") or "" for package in distributions()]
    BUNDLE(
        folder,
        Tree(str(LICENSES), prefix=LICENSES.name),
        name=f"{TITLE}.app",
        icon=str(ICON),
        version=VERSION,
        bundle_identifier=f"games.{NAME}",
        info_plist={
            "CFBundleExecutable": GAME,
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": oldest_macos([sysconfig.get_platform(), *wheels]),
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Friends’ phones can hold their cards at a game night.",
        },
    )
