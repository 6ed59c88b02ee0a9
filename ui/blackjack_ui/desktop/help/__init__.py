"""How to play, the rules in force, the keys and the About box."""
