"""Reads back what a felt shows, and clicks on it."""

from PySide6.QtCore import Qt

from blackjack import Phase, format_money
from blackjack_ui.desktop.felt.celebration_layer import CelebrationLayer
from blackjack_ui.desktop.felt.scene import DEALER, Key, Kind
from blackjack_ui.desktop.felt.side_bets import spot_key

_IN_PASSING = {Kind.WINNINGS, Kind.SHUFFLED_CARD, Kind.SHUFFLE_BANNER}


def pieces(felt, kind):
    """The pieces of one kind that are on screen, by the number in their key."""
    return {key.number: piece for key, piece in felt.displayed().items() if key.kind is kind}


def shown_cards(felt, seat=None, hand=0):
    """A hand's cards as they lie on screen; the dealer's by default. `None` is face down."""
    cards = [p for p in pieces(felt, Kind.CARD).values() if (p.seat, p.hand) == (seat, hand)]
    cards.sort(key=lambda piece: (round(piece.box.top()), piece.box.left()))
    return tuple(piece.look.card for piece in cards)


def click_piece(qtbot, felt, kind, number=0):
    middle = felt.displayed()[Key(kind, number)].box.center().toPoint()
    qtbot.mouseClick(felt.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def assert_felt_shows(felt, view):
    """The felt is at rest, and every card, total, result and sum on it is the view's."""
    assert not felt.is_animating
    scene = felt.displayed()
    rays = sum(len(layer._celebrations) for layer in felt.findChildren(CelebrationLayer))
    assert len(felt.scene().items()) == len(scene) + rays
    assert not _IN_PASSING & {key.kind for key in scene}
    hands = [played for seat in view.seats for played in seat.hands]
    serials = {*view.dealer.serials, *(serial for played in hands for serial in played.serials)}
    assert set(pieces(felt, Kind.CARD)) == serials
    assert shown_cards(felt) == view.dealer.cards
    totals = pieces(felt, Kind.TOTAL)
    if view.dealer.cards:
        assert totals[DEALER].look.total in ("", "Ace", view.dealer.hand.label)
    assert scene[Key(Kind.BANK_RESULT)].look.net_cents == view.house_net_cents
    assert scene[Key(Kind.SHOE)].look.fullness == view.shoe.left / view.shoe.total
    assert scene[Key(Kind.TRAY)].look.fullness == view.shoe.discards / view.shoe.total
    assert set(pieces(felt, Kind.SPOTLIGHT)) == ({view.turn.seat} if view.turn else set())
    plates = pieces(felt, Kind.PLATE)
    assert {i: (p.look.name, p.look.balance_cents) for i, p in plates.items()} == {
        i: (seat.name, seat.balance_cents) for i, seat in enumerate(view.seats)
    }
    assert {i: piece.look.cents for i, piece in pieces(felt, Kind.STAKE).items()} == {
        i: sum(played.stake_cents for played in seat.hands)
        for i, seat in enumerate(view.seats)
        if seat.hands and not view.between_rounds
    }
    settled = [played for played in hands if played.outcome and played.serials]
    assert set(pieces(felt, Kind.WINNER_GLOW)) == {p.serials[0] for p in settled if p.net_cents > 0}
    lost = [
        p for p in hands if p.hand.is_busted or p.surrendered or (p.outcome and p.net_cents < 0)
    ]
    assert set(pieces(felt, Kind.SHADE)) == {played.serials[0] for played in lost}
    for index, seat in enumerate(view.seats):
        for placed in () if view.between_rounds or len(seat.hands) > 1 else seat.side_bets:
            cents = placed.net_cents if placed.settled else placed.stake_cents
            shown = scene[spot_key(index, placed.bet, Kind.SIDE_AMOUNT)].look.amount
            assert shown == format_money(cents, signed=placed.settled)
        if seat.insurance_cents:
            assert Key(Kind.INSURANCE, index) in scene
        for number, played in enumerate(seat.hands):
            assert shown_cards(felt, index, number) == played.hand.cards
            if played.serials:
                _assert_badge(totals.get(played.serials[0]), played, view)


def _assert_badge(piece, played, view):
    # Totals may be hidden; results never are.
    if piece:
        assert piece.look.total in ("", played.hand.label, str(played.hand.total))
    if view.phase is Phase.SETTLED:
        charlie = played.charlie and played.outcome == "win"
        assert piece.look.word.lower() == ("charlie" if charlie else played.outcome)
        signed = format_money(played.net_cents, signed=True)
        amount = signed if charlie or played.outcome == "blackjack" else signed[1:]
        assert piece.look.amount == (amount if played.net_cents else "")
    elif piece:
        assert not piece.look.amount
