"""Fetching long columns of whole numbers quickly."""

import json

from sqlalchemy import SelectBase, func, select
from sqlalchemy.orm import Session


def whole_columns(session: Session, query: SelectBase) -> list[list[int]]:
    """Each column of a query's rows, in the query's order.

    SQLite joins each into one text. That is several times quicker than a Python object for every
    row, and lets other threads run meanwhile.
    """
    joined = select(*map(func.group_concat, query.subquery().columns))
    return [json.loads(f"[{text or ''}]") for text in session.execute(joined).one()]
