"""The Lab: with these rules, this strategy and these bets, what happens to my money?"""

from blackjack_ui.desktop.lab.screen import LabScreen

__all__ = ["LabScreen"]
