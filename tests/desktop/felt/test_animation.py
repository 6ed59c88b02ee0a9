import gc
import random

import pytest
from PySide6.QtCore import QAbstractAnimation, QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from blackjack import Rules, Step, Table
from blackjack.events import Shuffled
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.felt.scene import DEALER, Key, Kind
from tests.support.felt import assert_felt_shows, pieces, shown_cards


def run_for(felt, milliseconds):
    """Move the felt's clock on by hand, so that a busy machine changes nothing."""
    clock = felt.findChild(QAbstractAnimation)
    if clock.state() == QAbstractAnimation.State.Running:
        clock.setCurrentTime(clock.currentTime() + milliseconds)


def frames(felt):
    while felt.is_animating:
        yield felt.displayed()
        run_for(felt, 40)


def seated(felt, cards, **options):
    table = Table.stacked(cards, **options)
    felt.show_view(table.view)
    return table


def listen(felt):
    heard = []
    felt.step_shown.connect(heard.append)
    felt.settled_down.connect(lambda: heard.append("settled"))
    return heard


def test_steps_are_told_in_order_in_real_time_and_then_nothing_runs(felt, qtbot):
    table, heard = seated(felt, "TS 9H 7D 8C"), listen(felt)
    steps = table.deal(10)
    with qtbot.waitSignal(felt.settled_down, timeout=30_000):
        felt.play(steps)
        assert felt.is_animating
        assert heard == []
    assert heard == [*steps, "settled"]
    assert_felt_shows(felt, table.view)
    assert not any(timer.isActive() for timer in felt.findChildren(QTimer))
    assert {a.state() for a in felt.findChildren(QAbstractAnimation)} == {
        QAbstractAnimation.State.Stopped
    }


@pytest.mark.parametrize("finish", [Felt.skip, lambda felt: felt.set_pace("instant")])
def test_skipping_tells_every_step_once(felt, finish):
    table, heard = seated(felt, "TS 9H 7D 8C"), listen(felt)
    steps = table.deal(10) + table.act("stand")
    felt.play(steps)
    run_for(felt, 1000)
    finish(felt)
    felt.skip()
    assert heard == [*steps, "settled"]
    assert_felt_shows(felt, table.view)


def test_instant_pace_finishes_before_play_returns(felt):
    felt.set_pace("instant")
    table, heard = seated(felt, "TS 9H 7D 8C"), listen(felt)
    felt.play(steps := table.deal(10))
    assert heard == [*steps, "settled"]
    assert_felt_shows(felt, table.view)
    with pytest.raises(ValueError, match="instant, quick, casino"):
        felt.set_pace("slow")


def test_show_view_drops_what_was_queued(felt):
    table, heard = seated(felt, "TS 9H 7D 8C"), listen(felt)
    before = table.view
    felt.play(table.deal(10))
    felt.show_view(before)
    felt.skip()
    assert heard == []
    assert_felt_shows(felt, before)


@pytest.mark.parametrize("pace", ["instant", "quick"])
def test_a_slot_may_play_on(felt, pace):
    felt.set_pace(pace)
    table, heard = seated(felt, "TS 9H 7D 8C"), listen(felt)
    steps = list(table.deal(10))

    def stand(step):
        if step.view.turn:
            steps.extend(more := table.act("stand"))
            felt.play(more)

    felt.step_shown.connect(stand)
    felt.play(tuple(steps))
    list(frames(felt))
    assert heard == [*steps, "settled"]
    assert_felt_shows(felt, table.view)


def test_no_word_runs_ahead_of_its_card(felt):
    table = seated(felt, "TS 9H 6D 8C KH")
    table.deal(10)
    felt.show_view(table.view)
    heard = listen(felt)
    felt.play(table.act("hit"))
    lefts = []
    for scene in frames(felt):
        if heard:
            break
        lefts.append(scene[Key(Kind.CARD, 4)].box.left())
        assert scene[Key(Kind.TOTAL, 0)].look.total == "16"
    assert len(lefts) > 2
    assert lefts == sorted(lefts, reverse=True)
    assert pieces(felt, Kind.SHOE)[0].box.left() < lefts[0]
    assert pieces(felt, Kind.TOTAL)[0].look.word == "Bust"


def test_the_hole_card_flips_before_the_balance_moves(felt):
    table = seated(felt, "TS 9H TD 8C")
    table.deal(10)
    felt.show_view(table.view)
    full = pieces(felt, Kind.CARD)[3].box.width()
    felt.play(table.act("stand"))
    widths = []
    for scene in frames(felt):
        hole = scene[Key(Kind.CARD, 3)]
        widths.append(hole.box.width())
        if hole.look.card is None or hole.box.width() < full:
            assert scene[Key(Kind.PLATE, 0)].look.balance_cents == 990_00
            assert scene[Key(Kind.TOTAL, DEALER)].look.total == "9"
    assert min(widths) < full / 2
    assert_felt_shows(felt, table.view)


@pytest.mark.parametrize(("cards", "to_player"), [("TS 9H TD 8C", True), ("TS 9H 2D 8C", False)])
def test_chips_move_to_the_winner(felt, cards, to_player):
    table = seated(felt, cards)
    table.deal(10)
    felt.show_view(table.view)
    felt.play(table.act("stand"))
    path = [p[key] for p in frames(felt) if (key := Key(Kind.WINNINGS, 0)) in p]
    assert {piece.look.cents for piece in path} == {10_00}
    assert (path[-1].box.top() > path[0].box.top()) == to_player


def test_undo_slides_a_card_back_to_the_shoe_and_a_deal_sweeps_to_the_tray(felt):
    table = seated(felt, "TS 9H 2D 8C 3H")
    table.deal(10)
    table.act("hit")
    felt.show_view(table.view)
    felt.play(table.undo())
    last = list(frames(felt))[-1]
    assert last[Key(Kind.SHOE)].box.intersects(last[Key(Kind.CARD, 4)].box)
    table.act("stand")
    felt.show_view(table.view)
    felt.play(table.deal(10))
    swept = [p for p in frames(felt) if p[Key(Kind.TRAY)].look.fullness == 0][:6][-1]
    assert swept[Key(Kind.TRAY)].box.intersects(swept[Key(Kind.CARD, 3)].box)
    assert pieces(felt, Kind.TRAY)[0].look.fullness == 4 / 312


@pytest.mark.parametrize("after", [2, 4])
def test_a_shuffle_is_seen_even_if_it_is_skipped(felt, after):
    table = seated(felt, "TS 9H TD 8C", shuffles=[after])
    before, steps = table.view, table.deal(10) + table.act("stand")
    assert any(isinstance(event, Shuffled) for step in steps for event in step.events)
    felt.play(steps)
    assert any(Key(Kind.SHUFFLE_BANNER) in scene for scene in list(frames(felt)))
    felt.show_view(before)
    felt.play(steps)
    felt.skip()
    assert pieces(felt, Kind.SHOE)[0].look.caption == "Shuffled"


def test_any_view_can_follow_any_other(felt):
    one, other = Table(players=list("ABC"), seed=1), Table(Rules.named("vegas"), seed=2)
    one.deal(5, 0, 10)
    other.deal(10)
    for view in (one.view, other.view, Table(players=[]).view, one.view):
        felt.play([Step((), view)])
        list(frames(felt))
        assert_felt_shows(felt, view)


def random_steps(table, rng):
    view, wish = table.view, rng.random()
    if wish < 0.2 and table.undo_label:
        return table.undo()
    if wish < 0.3 and table.redo_label:
        return table.redo()
    if view.between_rounds:
        return table.deal(5, *(rng.choice([0, 5, 37]) for _ in view.seats[1:]))
    if view.paused:
        return table.play_on()
    return table.act("split" if "split" in view.legal_moves else rng.choice(view.legal_moves))


@pytest.mark.parametrize(("seats", "reshuffle"), [(2, "after_round"), (6, "at_stop_card")])
def test_the_felt_agrees_with_the_table_whatever_interrupts_it(felt, seats, reshuffle):
    rng = random.Random(seats)
    rules = Rules(decks=1, reshuffle=reshuffle, starting_bank=100_000)
    table = Table(rules, list("ABCDEF"[:seats]), seed=seats)
    felt.show_view(table.view)
    interruptions = [
        felt.skip,
        felt.repaint,
        lambda: felt.show_view(table.view),
        lambda: felt.set_pace(rng.choice(["instant", "quick", "casino"])),
        lambda: felt.set_four_colour(rng.random() < 0.5),
        lambda: felt.set_totals_hidden(rng.random() < 0.5),
        lambda: felt.show_betting({0: rng.randrange(60), 9: 5}),
    ]
    for number in range(130):
        felt.play(random_steps(table, rng))
        for _ in range(rng.randrange(4)):
            run_for(felt, rng.randrange(300))
        if number % 33 == 5:
            felt.resize(rng.randrange(300, 700), rng.randrange(200, 500))
        rng.choice(interruptions)()
        if rng.random() < 0.4:
            while felt.is_animating:
                run_for(felt, 10_000)
            assert_felt_shows(felt, table.view)


def test_items_are_freed_as_rounds_go_by(felt):
    felt.set_pace("instant")
    table = Table(seed=3)

    def items_after(rounds):
        for _ in range(rounds):
            felt.play(table.deal(5))
            while moves := table.view.legal_moves:
                felt.play(table.act("stand" if "stand" in moves else "decline"))
        table.clear()
        felt.show_view(table.view)
        gc.collect()
        return sum(isinstance(thing, QGraphicsItem) for thing in gc.get_objects())

    assert items_after(1) >= items_after(12)


def test_a_felt_can_be_closed_while_a_card_is_in_the_air(qtbot):
    felt = Felt()
    felt.show()
    heard = listen(felt)
    felt.play(Table(seed=1).deal(5))
    run_for(felt, 50)
    assert shown_cards(felt, 0) == (None,)
    felt.close()
    felt.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qtbot.wait(250)
    assert not isValid(felt)
    assert "settled" not in heard
