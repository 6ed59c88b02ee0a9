"""Alembic's scripts. A revision is `versions/NNNN_subject.py`, with the id `NNNN`."""
