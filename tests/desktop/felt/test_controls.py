import pytest
from PySide6.QtCore import QPoint, Qt

from blackjack import Table
from blackjack_ui.desktop.felt import Face
from blackjack_ui.desktop.felt.scene import DEALER, Kind
from tests.support.felt import click_piece, pieces

LEFT = Qt.MouseButton.LeftButton


def record(signal):
    heard = []
    signal.connect(lambda *arguments: heard.append(arguments))
    return heard


def dealt(felt, cards, *moves):
    table = Table.stacked(cards)
    table.deal(10)
    for move in moves:
        table.act(move)
    felt.show_view(table.view)
    return table


def test_names_spots_and_the_cloth_can_be_clicked(felt, qtbot):
    felt.show_view(Table(players=list("ABC")).view)
    heard = [record(s) for s in (felt.name_clicked, felt.seat_clicked, felt.background_clicked)]
    click_piece(qtbot, felt, Kind.PLATE, 2)
    click_piece(qtbot, felt, Kind.SPOT, 1)
    click_piece(qtbot, felt, Kind.RULES)
    assert heard == [[(2,)], [(1,)], [()]]
    assert not felt.hasFocus()


def test_a_name_is_plain_text_in_its_tooltip(felt, qtbot):
    felt.show_view(Table(players=["<b>Jo</b> & Al"]).view)
    qtbot.mousePress(felt.viewport(), LEFT, pos=QPoint(1, 1))
    qtbot.mouseMove(felt.viewport(), pieces(felt, Kind.PLATE)[0].box.center().toPoint())
    qtbot.mouseRelease(felt.viewport(), LEFT)
    assert felt.toolTip() == "<p>&lt;b&gt;Jo&lt;/b&gt; &amp; Al</p>"


def test_the_ace_switch_and_its_warning(felt, qtbot):
    table, clicks = dealt(felt, "AS 9H 7D 8C TD"), record(felt.ace_switch_clicked)
    assert not pieces(felt, Kind.ACE_SWITCH)[0].look.low
    click_piece(qtbot, felt, Kind.ACE_SWITCH)
    assert clicks == [()]
    table.act("ace_low")
    felt.show_view(table.view)
    felt.set_ace_warning(True)
    assert pieces(felt, Kind.ACE_SWITCH)[0].look.low
    assert pieces(felt, Kind.ACE_WARNING)[0].look.headline == "Stand on 8?"
    table.act("hit")
    felt.show_view(table.view)
    assert not pieces(felt, Kind.ACE_SWITCH) | pieces(felt, Kind.ACE_WARNING)


def test_hidden_totals_are_nowhere_on_the_felt(felt):
    table = dealt(felt, "AS 9H 7D 8C", "ace_low")
    felt.set_ace_warning(True)
    assert {piece.look.total for piece in pieces(felt, Kind.TOTAL).values()} == {"8", "9"}
    felt.set_totals_hidden(True)
    assert pieces(felt, Kind.ACE_WARNING)[0].look.headline == "Stand on a low ace?"
    table.act("stand")
    felt.show_view(table.view)
    totals = pieces(felt, Kind.TOTAL)
    assert (totals[0].look.total, totals[DEALER].look.total) == ("", "")
    assert (totals[0].look.word, totals[0].look.amount) == ("Lose", "$10")


def test_practice_shows_no_balance_and_no_bank(felt):
    dealt(felt, "TS 9H 7D 8C")
    felt.set_money_hidden(True)
    assert pieces(felt, Kind.PLATE)[0].look.balance_cents is None
    assert not pieces(felt, Kind.BANK) | pieces(felt, Kind.BANK_RESULT)


def test_pending_bets_show_only_between_rounds(felt):
    felt.show_betting({0: 25}, selected=0)
    felt.set_seat_tags({0: "Computer"})
    table = dealt(felt, "TS 9H 7D 8C")
    assert not pieces(felt, Kind.PENDING_BET)
    assert not pieces(felt, Kind.SPOT)[0].look.selected
    table.act("stand")
    felt.show_view(table.view)
    assert pieces(felt, Kind.PENDING_BET)[0].look.cents == 25_00
    assert pieces(felt, Kind.SPOT)[0].look.selected
    assert pieces(felt, Kind.TAG)[0].look.word == "Computer"
    assert len(pieces(felt, Kind.CARD)) == 4


def test_insurance_shows_its_stake_and_then_its_result(felt):
    table = dealt(felt, "TS AH 7D 8C", "insure")
    assert pieces(felt, Kind.INSURANCE)[0].look.amount == "$5"
    table.act("stand")
    felt.show_view(table.view)
    assert pieces(felt, Kind.INSURANCE)[0].look.amount == "-$5"


def drag_stop_card(qtbot, felt, by):
    grip = pieces(felt, Kind.STOP_CARD)[0].box.center().toPoint()
    qtbot.mousePress(felt.viewport(), LEFT, pos=grip)
    qtbot.mouseMove(felt.viewport(), grip + QPoint(by, 0))
    qtbot.mouseRelease(felt.viewport(), LEFT, pos=grip + QPoint(by, 0))


@pytest.mark.parametrize(("by", "fraction"), [(-300, 0.5), (0, 0.7), (300, 0.9)])
def test_the_stop_card_is_dragged_within_its_limits(felt, qtbot, by, fraction):
    table, placed = Table(seed=1), record(felt.stop_card_placed)
    table.place_stop_card(0.7)
    felt.show_view(table.view)
    drag_stop_card(qtbot, felt, by)
    assert placed == [(fraction,)]


def test_the_stop_card_asks_for_attention_only_under_the_pointer(felt, qtbot):
    felt.show_view(Table(seed=1).view)
    assert not pieces(felt, Kind.SHOE)[0].look.lit
    qtbot.mouseMove(felt.viewport(), pieces(felt, Kind.SHOE)[0].box.center().toPoint())
    assert pieces(felt, Kind.SHOE)[0].look.caption == "You may drag the stop card"


def test_the_stop_card_stays_put_unless_it_is_offered(felt, qtbot):
    table, placed = Table(seed=1), record(felt.stop_card_placed)
    felt.show_view(table.view)
    felt.set_stop_card_offered(False)
    drag_stop_card(qtbot, felt, 20)
    felt.set_stop_card_offered(True)
    table.deal(5)
    felt.show_view(table.view)
    drag_stop_card(qtbot, felt, 20)
    assert placed == []


def test_the_cards_are_really_painted_where_they_are_said_to_be(felt):
    dealt(felt, "3H 9H 3D 8C")
    felt.resize(1280, 640)
    image = felt.grab().toImage()
    pip = pieces(felt, Kind.CARD)[2].box.center() * image.devicePixelRatio()
    assert image.pixelColor(pip.toPoint()).name() == "#c8102e"


def test_a_seat_keeps_its_place_and_face_when_a_neighbour_leaves(felt):
    owl = Face("owl", "teal")
    felt.show_view(Table(players=list("ABC")).view)
    before = pieces(felt, Kind.PLATE)[2].box
    felt.set_people({1: owl}, [0, None, 1])
    felt.show_view(Table(players=list("AC")).view)
    plate = pieces(felt, Kind.PLATE)[1]
    assert (plate.box, plate.look.face) == (before, owl)
    assert set(pieces(felt, Kind.EMPTY_PLACE)) == {1}


def test_the_chosen_back_is_on_every_card_even_in_flight(felt):
    felt.set_style("green", "ocean")
    table = Table.stacked("TS 9H 7D 8C")
    felt.show_view(table.view)
    felt.play(table.deal(10))
    assert {(p.look.card, p.look.back) for p in pieces(felt, Kind.CARD).values()} == {
        (None, "ocean")
    }
