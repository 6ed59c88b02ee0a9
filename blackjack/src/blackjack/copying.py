"""Quick ways to make the frozen dataclasses that are made at every card.

The standard ways set each field by a call of its own, which would take half of a round's time.
These set all at once, so they suit only a class without slots, and run no `__post_init__` or
`default_factory`. Type checkers are shown the standard ways, whose names they check.
"""

from typing import TYPE_CHECKING

__all__ = ["make", "replace"]

if TYPE_CHECKING:
    from dataclasses import replace
    from operator import call as make
else:
    _new, _set = object.__new__, object.__setattr__

    def make(kind, /, **fields):
        value = _new(kind)
        _set(value, "__dict__", fields)
        return value

    def replace(value, /, **changes):
        copy = _new(type(value))
        _set(copy, "__dict__", value.__dict__ | changes)
        return copy
