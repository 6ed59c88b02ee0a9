"""Turns a shot into the pieces that show it, each in its place."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from blackjack.money import format_dollars
from blackjack.round import Phase
from blackjack.view import ShoeView, TableView
from blackjack_ui.desktop.felt import dealer_area as furniture
from blackjack_ui.desktop.felt.cards_and_chips import CardFace
from blackjack_ui.desktop.felt.cloth import CardPlace, Cloth, RulesPrint
from blackjack_ui.desktop.felt.fans import fan
from blackjack_ui.desktop.felt.labels import Notice
from blackjack_ui.desktop.felt.layout import Plan
from blackjack_ui.desktop.felt.paint import centred
from blackjack_ui.desktop.felt.scene import DEALER, Key, Kind, Options, Picture, Piece, Shot
from blackjack_ui.desktop.felt.seats import seat_pieces
from blackjack_ui.desktop.felt.wording import dealer_total

_SHUFFLED_CARDS = 9
_BY_THE_CARDS = (Kind.TOTAL, Kind.INSURANCE, Kind.ACE_SWITCH, Kind.ACE_WARNING, Kind.HAND_FRAME)


def compose(shot: Shot | None, plan: Plan, options: Options) -> Picture:
    picture = {Key(Kind.CLOTH): Piece(Cloth(), plan.box)}
    if shot is None:
        return picture
    picture |= _round(shot.words, shot, plan, options)
    if shot.cards is not shot.words:
        picture = _with_cards_ahead(picture, shot, plan, options)
    picture |= _furniture(shot, plan, options)
    picture[Key(Kind.RULES)] = _rules(shot.words, plan, picture)
    return picture | _shuffle(plan) if shot.shuffling else picture


def _round(view: TableView, shot: Shot, plan: Plan, options: Options) -> Picture:
    plan = replace(plan, seats=len(view.seats))
    picture = _dealer(view, plan, options)
    for index in range(len(view.seats)):
        picture |= seat_pieces(view, index, plan, options, shot.payout)
    return picture


def _with_cards_ahead(behind: Picture, shot: Shot, plan: Plan, options: Options) -> Picture:
    """The cards of one view among the words of the one before, which make way for them."""
    ahead = _round(shot.cards, shot, plan, options) if shot.cards else {}
    picture = {key: piece for key, piece in ahead.items() if key.kind is Kind.CARD}
    for key, piece in behind.items():
        if key.kind in _BY_THE_CARDS:
            if key in ahead and key.kind is not Kind.HAND_FRAME:
                picture[key] = replace(piece, box=ahead[key].box)
            elif key.kind is Kind.TOTAL and shot.cards and not shot.taking_back:
                picture[key] = piece
        elif key.kind is not Kind.CARD:
            picture[key] = piece
    return picture


def _dealer(view: TableView, plan: Plan, options: Options) -> Picture:
    dealer, mouth = view.dealer, furniture.shoe_mouth(plan.shoe)
    cards = fan(len(dealer.cards), plan.dealer, plan.card_width, 0, loosest=1.06)
    picture = {
        Key(Kind.CARD, serial): Piece(
            CardFace(card, options.four_colour), box, order=order, source=mouth
        )
        for order, (card, serial, box) in enumerate(
            zip(dealer.cards, dealer.serials, cards.cards, strict=True)
        )
    }
    if view.phase is Phase.BETTING:
        place = centred(
            plan.width / 2, plan.dealer.top(), plan.dealer.height() * 1.45, plan.dealer.height()
        )
        return {Key(Kind.CARD_PLACE, DEALER): Piece(CardPlace("Dealer"), place)}
    if not dealer.cards:
        return {}
    box = QRectF(cards.box.left() - 70, plan.dealer.center().y() - 40, 63, 80)
    return picture | {
        Key(Kind.TOTAL, DEALER): Piece(dealer_total(dealer.hand, hidden=options.totals_hidden), box)
    }


def _furniture(shot: Shot, plan: Plan, options: Options) -> Picture:
    shoe, held = shot.shoe, options.stop_card_held_at
    movable = shoe.stop_card_movable and options.stop_card_offered
    if not movable:
        held = None
    rules = shot.words.rules
    if held is not None:
        caption = f"Stop card {held:.0%} of the way in"
    elif movable:
        caption = "You may drag the stop card"
    elif shot.just_shuffled:
        caption = "Shuffled"
    else:
        decks = f"{rules.decks} deck{'s' if rules.decks > 1 else ''}"
        caption = (
            f"{decks} · bets {format_dollars(rules.min_bet)} to {format_dollars(rules.max_bet)}"
        )
    lit = movable or shot.just_shuffled
    look = furniture.Shoe(shoe.left / shoe.total, caption, lit, inviting=held is not None)
    picture = {
        Key(Kind.SHOE): Piece(look, plan.shoe),
        Key(Kind.TRAY): Piece(furniture.Tray(shoe.discards / shoe.total), plan.tray),
    }
    if not options.money_hidden:
        result = furniture.BankResult(shot.words.house_net_cents)
        picture[Key(Kind.BANK)] = Piece(furniture.Bank(), plan.bank)
        picture[Key(Kind.BANK_RESULT)] = Piece(result, furniture.bank_sign(plan.bank))
    if shoe.to_stop_card is not None:
        depth = shoe.to_stop_card if held is None else held * shoe.size
        well = furniture.shoe_well(plan.shoe)
        x = well.left() + well.width() * depth / shoe.total
        box = centred(x, well.top() - 11, 34, well.height() + 22)
        picture[Key(Kind.STOP_CARD)] = Piece(furniture.StopCard(movable), box)
    return picture


def stop_card_fraction(x: float, shoe: ShoeView, plan: Plan) -> float:
    """How far into the shoe a point lies."""
    well = furniture.shoe_well(plan.shoe)
    return (x - well.left()) / well.width() * shoe.total / max(1, shoe.size)


def _rules(view: TableView, plan: Plan, picture: Picture) -> Piece:
    """The print, which steps back when split hands are laid over it."""
    words = plan.rules.adjusted(90, 40, -90, -22)
    covered = any(
        key.kind is Kind.CARD and piece.seat is not None and piece.box.intersects(words)
        for key, piece in picture.items()
    )
    return Piece(RulesPrint.of(view.rules), plan.rules, opacity=0.1 if covered else 1)


def _shuffle(plan: Plan) -> Picture:
    notice = centred(plan.width / 2, plan.rules.bottom() - 62, 280, 60)
    picture = {
        Key(Kind.SHUFFLE_NOTICE): Piece(Notice("Shuffling", "The count starts again"), notice)
    }
    mouth, well = furniture.shoe_mouth(plan.shoe), furniture.shoe_well(plan.shoe)
    for index in range(_SHUFFLED_CARDS):
        along = (well.right() - mouth.right()) * index / (_SHUFFLED_CARDS - 1)
        box = mouth.translated(along, 0)
        picture[Key(Kind.SHUFFLED_CARD, index)] = Piece(
            CardFace(None), box, order=-index, source=furniture.tray_top(plan.tray)
        )
    return picture
