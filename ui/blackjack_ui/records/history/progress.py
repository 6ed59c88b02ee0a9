from blackjack_ui.records.history import Progress, unreported

__all__ = ["Progress", "unreported"]
