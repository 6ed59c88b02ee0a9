"""The blackjack application: records, play, and the desktop and terminal front ends."""
