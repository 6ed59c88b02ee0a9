"""Fetching a long column of whole numbers quickly."""

import json
from array import array

from sqlalchemy import SelectBase, func, select
from sqlalchemy.orm import Session

_PIECE = 32_000


def whole_column(session: Session, query: SelectBase) -> "array[int]":
    """The one column of a query's rows, in the query's order.

    SQLite joins it into one text. That is several times quicker than a Python object for every
    row, and lets other threads run meanwhile.
    """
    text = session.scalar(select(func.group_concat(*query.subquery().columns))) or ""
    numbers, start = array("q"), 0
    while start < len(text):  # In one list, a million numbers would take five times the room.
        comma = text.find(",", start + _PIECE)
        end = len(text) if comma < 0 else comma
        numbers.fromlist(json.loads(f"[{text[start:end]}]"))
        start = end + 1
    return numbers
