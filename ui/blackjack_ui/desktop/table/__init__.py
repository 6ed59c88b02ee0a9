"""The live table: the felt with the controls under it."""
