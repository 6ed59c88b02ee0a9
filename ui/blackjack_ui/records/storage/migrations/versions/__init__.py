"""One script for each change to the schema, numbered in order."""
