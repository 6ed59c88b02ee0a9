"""Runs first in the executable, which leaves out Qt's OpenGL modules to save 10 MB.

pyqtgraph imports them as it loads, but uses them only if asked to draw with OpenGL. The game never
asks, so empty modules do, with a base for the one class that pyqtgraph derives from them.
"""

import sys
from types import ModuleType

sys.modules["PySide6.QtOpenGL"] = ModuleType("PySide6.QtOpenGL")
sys.modules["PySide6.QtOpenGLWidgets"] = ModuleType("PySide6.QtOpenGLWidgets")
vars(sys.modules["PySide6.QtOpenGLWidgets"])["QOpenGLWidget"] = object
