"""Dates and times, as people read them."""

from collections.abc import Sequence
from datetime import date, datetime

from blackjack.translation import gettext

_ENGLISH = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_months: Sequence[str] = _ENGLISH


def use_month_names(short_names: Sequence[str] = _ENGLISH) -> None:
    global _months
    _months = short_names


def today() -> date:
    return datetime.now().astimezone().date()


def format_day(day: date) -> str:
    """Like "5 Mar"."""
    return gettext("{day} {month}").format(day=day.day, month=_month(day))


def format_month(day: date) -> str:
    """Like "Mar 2026"."""
    return gettext("{month} {year}").format(month=_month(day), year=day.year)


def format_time(moment: datetime) -> str:
    return f"{moment:%H:%M}"


def format_moment(moment: datetime) -> str:
    """Like "5 Mar 2026, 14:07"."""
    return gettext("{day} {month} {year}, {time}").format(
        day=moment.day, month=_month(moment), year=moment.year, time=format_time(moment)
    )


def _month(day: date) -> str:
    return _months[day.month - 1]
