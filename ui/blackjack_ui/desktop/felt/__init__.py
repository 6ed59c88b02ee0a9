"""The table itself, as a widget that shows the library's views and animates its steps.

`script` turns steps into shots, `picture` turns a shot into pieces with places, and `stage` moves
what is on screen to those places. So any view can follow any other: undo needs no code of its own.
"""

from blackjack_ui.desktop.felt.widget import Felt

__all__ = ["Felt"]
