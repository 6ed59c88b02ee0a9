"""Simulations, as the player asks for them."""
