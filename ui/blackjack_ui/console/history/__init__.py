"""The parts of `blackjack history`."""
