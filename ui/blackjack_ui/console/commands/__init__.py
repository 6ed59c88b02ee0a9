"""One module for each command, holding a Typer function of the same name."""
