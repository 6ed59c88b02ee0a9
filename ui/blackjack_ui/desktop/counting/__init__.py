"""Choosing and editing a counting system, and printing the chart with or without one."""
