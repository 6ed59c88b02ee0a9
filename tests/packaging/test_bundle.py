"""The parts of the build that can be tried without one, for every system's file names."""

import sys
from importlib.metadata import PathDistribution, distribution

import pytest
from PySide6.QtGui import QImage

from bundle import icons, licences, pruning


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Gui.so.6",
        "PySide6/QtWidgets.abi3.so",
        "PySide6/Qt/plugins/imageformats/libqsvg.so",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        r"PySide6\Qt6Svg.dll",
        r"PySide6\QtCore.pyd",
        r"PySide6\plugins\platforms\qwindows.dll",
        "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "QtCore",
        "PySide6/Qt/translations/qtbase_de.qm",
        r"PySide6\translations\qtbase_es.qm",
        "blackjack_resources/cards/Qs.svg",
    ],
)
def test_what_the_game_uses_is_kept(name):
    assert pruning.is_used(name)


def test_an_added_language_keeps_qts_translation(monkeypatch, tmp_path):
    monkeypatch.setattr(pruning, "_CATALOGUES", tmp_path)
    for code in ("fr_CA", "pt"):
        (tmp_path / f"{code}.po").touch()
    codes = ("de", "fr", "pt_BR")
    kept = [code for code in codes if pruning.is_used(f"PySide6/translations/qtbase_{code}.qm")]
    assert kept == ["fr", "pt_BR"]


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "libQt6Network.so.6",
        "PySide6/Qt/plugins/platformthemes/libqgtk3.so",
        "PySide6/Qt/translations/qtbase_fi.qm",
        "PySide6/Qt/translations/qt_help_de.qm",
        r"PySide6\Qt6Qml.dll",
        r"PySide6\opengl32sw.dll",
        r"PySide6\plugins\tls\qschannelbackend.dll",
        "PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork",
        "QtNetwork",
    ],
)
def test_the_rest_of_qt_is_left_out(name):
    assert not pruning.is_used(name)


def test_a_build_over_the_limit_fails_and_names_its_largest_file(tmp_path, monkeypatch):
    monkeypatch.setattr(pruning, "MOST_BYTES", 1000)
    (tmp_path / "large").write_bytes(bytes(1000))
    assert pruning.check_size(tmp_path) == 1000
    (tmp_path / "small").write_bytes(bytes(1))
    with pytest.raises(SystemExit, match=r"over the limit.*\n.*large"):
        pruning.check_size(tmp_path)


@pytest.mark.parametrize(("system", "pixels"), [("win32", 256), ("darwin", 1024)])
def test_each_system_gets_an_icon(qapp, tmp_path, monkeypatch, system, pixels):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        image = QImage(icons.for_this_system(tmp_path))
    assert image.width() == pixels
    assert image.pixelColor(pixels // 2, pixels // 2).alpha() == 255


def test_a_library_without_a_notice_fails_the_build(tmp_path):
    assert licences.notices_of(distribution("numpy"))
    (tmp_path / "METADATA").write_text("Name: bare\n")
    with pytest.raises(SystemExit, match="bare is in the build"):
        licences.notices_of(PathDistribution(tmp_path))
