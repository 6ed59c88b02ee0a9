"""The table itself, as a widget that shows the library's views and animates its steps.

`timeline` turns steps into keyframes, and `step_queue` plays them in turn. For each, `drawing` asks
`scene_builder` for pieces with places, and `animator` moves what is on screen to those places. So
any view can follow any other: undo needs no code of its own.
"""

from blackjack_ui.desktop.felt.labels import Face
from blackjack_ui.desktop.felt.widget import Felt

__all__ = ["Face", "Felt"]
