"""The lobby: players, their records, and the choice of rules."""
