"""The Linux build as one file: a small runtime, and then the game as a SquashFS."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from project import DIST, GAME, HERE, ICON, LAB, LICENSES, RELEASE, WORK

_RUNTIME = "appimage-runtime.c"
_LIBRARIES = {"squashfuse_ll": "libsquashfuse-dev", "fuse3": "libfuse3-dev", "zstd": "libzstd-dev"}
# squashfuse names a decoder for every compression. Only zstd's is linked, so LZO's GPL stays out.
_UNUSED_DECODERS = ("LZ4_decompress_safe", "lzma_stream_buffer_decode", "lzo1x_decompress_safe", "uncompress")
_COMPILING = (
    *("gcc", "-O2", "-s", "-Wall", "-Wextra", "-D_FILE_OFFSET_BITS=64", "-I/usr/include/fuse3", _RUNTIME),
    *("-Wl,-Bstatic", *(f"-l{name}" for name in _LIBRARIES), "-Wl,-Bdynamic"),
    *(f"-Wl,--defsym={name}=0" for name in _UNUSED_DECODERS),
)
_MAGIC_AT, _MAGIC = 8, b"AI\x02"


def missing_for_appimage() -> list[str]:
    """By the names of Debian's packages."""
    tools = {"gcc": "gcc", "mksquashfs": "squashfs-tools"}
    return [
        *(package for tool, package in tools.items() if not shutil.which(tool)),
        *(package for package in _LIBRARIES.values() if not _copyright_of(package).exists()),
    ]


def build_appimage(built: Path) -> Path:
    """From the archive's folder. It has room for one command, so the lab is left out."""
    folder, image, files = WORK / "AppDir", DIST / f"{RELEASE}.AppImage", WORK / "files.squashfs"
    left_out = shutil.ignore_patterns(LAB, "add-to-menu.sh")
    shutil.copytree(built, folder, symlinks=True, ignore=left_out, copy_function=os.link)
    (folder / "README.txt").unlink()
    (folder / "AppRun").symlink_to(GAME)
    (folder / ".DirIcon").symlink_to(ICON.name)
    _add_licenses(folder / LICENSES.name / "appimage-runtime")
    subprocess.run(["chmod", "-R", "a+rX,go-w", folder], check=True)
    options = ["-comp", "zstd", "-b", "1M", "-all-root", "-no-xattrs", "-noappend", "-quiet", "-no-progress"]
    subprocess.run(["mksquashfs", folder, files, *options], check=True)
    image.write_bytes(_runtime() + files.read_bytes())
    image.chmod(0o755)
    return image


def _runtime() -> bytes:
    program = WORK / "runtime"
    if subprocess.call([*_COMPILING, "-o", program], cwd=HERE):
        sys.exit("The AppImage’s runtime could not be compiled.")
    content = bytearray(program.read_bytes())
    content[_MAGIC_AT : _MAGIC_AT + len(_MAGIC)] = _MAGIC
    return bytes(content)


def _add_licenses(folder: Path) -> None:
    """With the means to link the runtime again, which the LGPL asks for because libfuse is part of it."""
    folder.mkdir()
    shutil.copy(HERE / _RUNTIME, folder)
    shutil.copy("/usr/share/common-licenses/LGPL-2.1", folder / "LGPL-2.1.txt")
    for package in _LIBRARIES.values():
        shutil.copy(_copyright_of(package), folder / f"{package.removesuffix('-dev')}.txt")
    asking = ["dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}\\n"]
    lines = [
        "The first part of the AppImage is a small program that mounts the rest. It holds these libraries,",
        f"unchanged, from the source packages of {platform.freedesktop_os_release()['PRETTY_NAME']}:",
        "",
        subprocess.check_output([*asking, *_LIBRARIES.values()], text=True),
        "libfuse is under the LGPL 2.1, and the others are used under their BSD licenses.",
        f"You may change {_RUNTIME}, and link it with a libfuse of your own:",
        "",
        f"{shlex.join(_COMPILING)} -o new.AppImage",
        "tail -c +$(($(./old.AppImage --appimage-offset) + 1)) old.AppImage >>new.AppImage",
    ]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _copyright_of(package: str) -> Path:
    return Path("/usr/share/doc", package, "copyright")
