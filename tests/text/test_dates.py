from datetime import date, datetime

from blackjack_ui.text.dates import format_day, format_moment, format_month, format_time


def test_a_moment_and_its_parts():
    moment = datetime(2026, 3, 5, 9, 7).astimezone()
    written = [write(moment) for write in (format_day, format_month, format_time, format_moment)]
    assert written == ["5 Mar", "Mar 2026", "09:07", "5 Mar 2026, 09:07"]


def test_every_month_has_its_name():
    days = [date(2026, month, 28) for month in range(1, 13)]
    assert [format_day(day) for day in days] == [f"28 {day:%b}" for day in days]
