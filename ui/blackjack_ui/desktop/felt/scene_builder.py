"""Turns a keyframe into the pieces that show it, each in its place."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from blackjack.money import format_money
from blackjack.round import Phase
from blackjack.translation import gettext, ngettext
from blackjack.view import ShoeView, TableView
from blackjack_ui.desktop.felt import dealer_area
from blackjack_ui.desktop.felt.cards_and_chips import BetSpot, CardFace
from blackjack_ui.desktop.felt.cloth import CardPlace, Cloth, RulesPrint
from blackjack_ui.desktop.felt.fans import fan
from blackjack_ui.desktop.felt.labels import Banner, dealer_total
from blackjack_ui.desktop.felt.layout import TableLayout
from blackjack_ui.desktop.felt.paint import centred
from blackjack_ui.desktop.felt.scene import DEALER, FeltOptions, Key, Keyframe, Kind, Piece, Scene
from blackjack_ui.desktop.felt.seats import SeatBuilder
from blackjack_ui.text.numbers import format_percent
from blackjack_ui.text.rules import limits

_SHUFFLED_CARDS = 9
_BY_THE_CARDS = (Kind.TOTAL, Kind.INSURANCE, Kind.ACE_SWITCH, Kind.ACE_WARNING, Kind.HAND_FRAME)


def compose(keyframe: Keyframe | None, layout: TableLayout, options: FeltOptions) -> Scene:
    scene = {Key(Kind.CLOTH): Piece(Cloth(options.cloth), layout.box)}
    if keyframe is None:
        return scene
    scene |= _round(keyframe.words, keyframe, layout, options)
    if keyframe.cards is not keyframe.words:
        scene = _with_cards_ahead(scene, keyframe, layout, options)
    scene |= _dealer_area(keyframe, layout, options)
    scene[Key(Kind.RULES)] = _rules(keyframe.words, layout, scene)
    return scene | _shuffle(layout, options.card_back) if keyframe.shuffling else scene


def _round(view: TableView, keyframe: Keyframe, layout: TableLayout, options: FeltOptions) -> Scene:
    if len(view.seats) != sum(seat is not None for seat in options.places):
        options = replace(options, places=())  # They were meant for another view.
    layout = replace(layout, seats=len(options.places or view.seats))
    scene = _dealer(view, layout, options)
    for place, seat in enumerate(options.places):
        if seat is None:
            spot = layout.seat(place).spot
            scene[Key(Kind.EMPTY_PLACE, place)] = Piece(BetSpot(selected=False), spot, opacity=0.4)
    for index in range(len(view.seats)):
        scene |= SeatBuilder(view, index, layout, options, keyframe.payout).compose()
    return scene


def _with_cards_ahead(
    behind: Scene, keyframe: Keyframe, layout: TableLayout, options: FeltOptions
) -> Scene:
    """The cards of one view among the words of the one before, which make way for them."""
    ahead = _round(keyframe.cards, keyframe, layout, options) if keyframe.cards else {}
    scene = {key: piece for key, piece in ahead.items() if key.kind is Kind.CARD}
    for key, piece in behind.items():
        if key.kind in _BY_THE_CARDS:
            if key in ahead and key.kind is not Kind.HAND_FRAME:
                scene[key] = replace(piece, box=ahead[key].box)
            elif key.kind is Kind.TOTAL and keyframe.cards and not keyframe.taking_back:
                scene[key] = piece
        elif key.kind in (Kind.SHADE, Kind.WINNER_GLOW):
            if ahead.get(key) == piece:  # They are cut to the cards as they lie.
                scene[key] = piece
        elif key.kind is not Kind.CARD:
            scene[key] = piece
    return scene


def _dealer(view: TableView, layout: TableLayout, options: FeltOptions) -> Scene:
    dealer, mouth = view.dealer, dealer_area.shoe_mouth(layout.shoe)
    cards = fan(len(dealer.cards), layout.dealer, layout.card_width, 0, loosest=1.06)
    scene = {
        Key(Kind.CARD, serial): Piece(
            CardFace(card, options.four_colour, options.card_back), box, order=order, source=mouth
        )
        for order, (card, serial, box) in enumerate(
            zip(dealer.cards, dealer.serials, cards.cards, strict=True)
        )
    }
    if view.phase is Phase.BETTING:
        place = centred(
            layout.width / 2,
            layout.dealer.top(),
            layout.dealer.height() * 1.45,
            layout.dealer.height(),
        )
        return {Key(Kind.CARD_PLACE, DEALER): Piece(CardPlace(gettext("Dealer")), place)}
    if not dealer.cards:
        return {}
    box = QRectF(cards.box.left() - 70, layout.dealer.center().y() - 40, 63, 80)
    return scene | {
        Key(Kind.TOTAL, DEALER): Piece(dealer_total(dealer.hand, hidden=options.totals_hidden), box)
    }


def _dealer_area(keyframe: Keyframe, layout: TableLayout, options: FeltOptions) -> Scene:
    shoe, held = keyframe.shoe, options.stop_card_held_at
    movable = shoe.stop_card_movable and options.stop_card_offered
    if not movable:
        held = None
    invited = held is not None or (movable and options.shoe_pointed_at)
    rules = keyframe.words.rules
    if held is not None:
        caption = gettext("Stop card {percent} of the way in").format(percent=format_percent(held))
    elif invited:
        caption = gettext("You may drag the stop card")
    elif keyframe.just_shuffled:
        caption = gettext("Shuffled")
    else:
        caption = ngettext(
            "{count} deck · bets {limits}", "{count} decks · bets {limits}", rules.decks
        ).format(count=rules.decks, limits=limits(rules))
    lit = invited or keyframe.just_shuffled
    look = dealer_area.DealingShoe(
        shoe.left / shoe.total, caption, lit, held is not None, options.card_back
    )
    scene = {
        Key(Kind.SHOE): Piece(look, layout.shoe),
        Key(Kind.TRAY): Piece(
            dealer_area.DiscardTray(
                shoe.discards / shoe.total, gettext("Discards"), options.card_back
            ),
            layout.tray,
        ),
    }
    if not options.money_hidden:
        net = keyframe.words.house_net_cents
        result = dealer_area.BankResult(net, format_money(net, signed=True))
        scene[Key(Kind.BANK)] = Piece(dealer_area.Bank(gettext("House bank’s result")), layout.bank)
        scene[Key(Kind.BANK_RESULT)] = Piece(result, dealer_area.bank_sign(layout.bank))
    if shoe.to_stop_card is not None:
        depth = shoe.to_stop_card if held is None else held * shoe.size
        well = dealer_area.shoe_well(layout.shoe)
        x = well.left() + well.width() * depth / shoe.total
        box = centred(x, well.top() - 11, 34, well.height() + 22)
        scene[Key(Kind.STOP_CARD)] = Piece(dealer_area.StopCard(movable), box)
    return scene


def stop_card_fraction(x: float, shoe: ShoeView, layout: TableLayout) -> float:
    """How far into the shoe a point lies."""
    well = dealer_area.shoe_well(layout.shoe)
    return (x - well.left()) / well.width() * shoe.total / max(1, shoe.size)


def _rules(view: TableView, layout: TableLayout, scene: Scene) -> Piece:
    """The print, which steps back when split hands are laid over it."""
    words = layout.rules.adjusted(90, 40, -90, -22)
    covered = any(
        key.kind is Kind.CARD and piece.seat is not None and piece.box.intersects(words)
        for key, piece in scene.items()
    )
    return Piece(RulesPrint.of(view.rules), layout.rules, opacity=0.1 if covered else 1)


def _shuffle(layout: TableLayout, back: str) -> Scene:
    notice = centred(layout.width / 2, layout.rules.bottom() - 62, 280, 60)
    scene = {
        Key(Kind.SHUFFLE_BANNER): Piece(
            Banner(gettext("Shuffling"), gettext("The count starts again")), notice
        )
    }
    mouth, well = dealer_area.shoe_mouth(layout.shoe), dealer_area.shoe_well(layout.shoe)
    for index in range(_SHUFFLED_CARDS):
        along = (well.right() - mouth.right()) * index / (_SHUFFLED_CARDS - 1)
        box = mouth.translated(along, 0)
        scene[Key(Kind.SHUFFLED_CARD, index)] = Piece(
            CardFace(None, back=back), box, order=-index, source=dealer_area.tray_top(layout.tray)
        )
    return scene
