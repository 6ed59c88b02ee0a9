"""PyInstaller's build file, for all three systems. `run.py package` runs it."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from blackjack import __version__
from bundle import ROOT, WORK, icons, licences, linux, pruning

analysis = Analysis(
    [str(ROOT / "ui" / "blackjack_ui" / "__main__.py")],
    # Commands are imported by name, when they are run.
    hiddenimports=[
        *collect_submodules("blackjack_ui"),
        # Alembic reads the migrations as files, so nothing else shows what they import.
        "alembic.context",
        "alembic.op",
    ],
    datas=[
        *collect_data_files("blackjack_resources"),
        *collect_data_files("blackjack_ui.records.storage.migrations", include_py_files=True),
    ],
    excludes=list(pruning.UNUSED_MODULES),
)
files = pruning.prune(analysis.binaries + analysis.datas)
if sys.platform == "linux":
    files = linux.leave_to_the_system(files)
notices = licences.gather(analysis.pure + files, WORK / "licences")
modules = PYZ(analysis.pure)
icon = icons.for_this_system(WORK)


def program(name, *, console):
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon
    )


if sys.platform == "darwin":
    # Run from a terminal, the program inside the .app has standard streams, so one is enough.
    BUNDLE(
        COLLECT(program("blackjack", console=False), files, notices, name="blackjack"),
        name="Blackjack.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.blackjack-desktop.blackjack",
        info_plist={"LSApplicationCategoryType": "public.app-category.card-games"},
    )
else:
    programs = [program("blackjack", console=True)]
    if sys.platform == "win32":
        programs.append(program("Play Blackjack", console=False))
    COLLECT(*programs, files, name="blackjack")
