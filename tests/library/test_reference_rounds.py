import json
from pathlib import Path

import pytest

from blackjack import BlackjackError, RoundRecord, replay

LINES = (Path(__file__).parents[1] / "data/rounds.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", LINES, ids=lambda line: json.loads(line)["name"])
def test_reference_round(line):
    expect = json.loads(line)["expect"]
    if "error" in expect:
        with pytest.raises(BlackjackError):
            replay(RoundRecord.from_line(line))
        return
    view = replay(RoundRecord.from_line(line))[-1].view
    assert str(view.dealer.hand) == expect["dealer"]
    assert [
        {
            "hands": [str(played.hand) for played in seat.hands],
            "totals": [played.hand.total for played in seat.hands],
            "net_cents": seat.net_cents,
        }
        for seat in view.seats
    ] == expect["seats"]
    assert view.unseen.running_count == expect["running_count"]
    assert view.unseen.true_count == pytest.approx(expect["true_count"], abs=0.01)
