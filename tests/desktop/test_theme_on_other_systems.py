import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

import blackjack_resources
from blackjack_ui.desktop.common.theme import apply_theme

COUNT_PICTURES = """
from blackjack_ui.desktop.common.file_name_encoding import restart_unless_utf_8
restart_unless_utf_8()
import re
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication
from blackjack_ui.desktop.common.theme import apply_theme
app = QApplication()
apply_theme(app)
names = re.findall(r'url\\("(.+?)"', app.styleSheet())
print(sum("/Jos" in name and not QImage(name).isNull() for name in names), len(names))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere file names ignore the locale.")
def test_ticks_and_arrows_load_from_an_accented_folder_when_the_locale_is_not_utf_8(tmp_path):
    copy = tmp_path / "José" / "blackjack_resources"
    shutil.copytree(Path(blackjack_resources.__file__).with_name("controls"), copy / "controls")
    (copy / "__init__.py").touch()
    variables = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONPATH": str(copy.parent)}
    loaded, named = subprocess.check_output(
        [sys.executable, "-c", COUNT_PICTURES], env=variables
    ).split()
    assert int(loaded) == int(named) > 0


def test_tab_reaches_every_control_whatever_the_system_prefers(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)  # As on a Mac.
    apply_theme(qapp)
    assert qapp.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls
