"""Layout is checked on scenes, which need no painting, so that many can be tried."""

import random
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from blackjack import Move, Rules, Table
from blackjack_ui.desktop.common.art import CARD_INDEX, CHIP_DOLLARS
from blackjack_ui.desktop.common.theme import FELTS
from blackjack_ui.desktop.felt import paint
from blackjack_ui.desktop.felt.cards_and_chips import ChipStack, chips_for
from blackjack_ui.desktop.felt.cloth import RulesPrint
from blackjack_ui.desktop.felt.labels import Tone
from blackjack_ui.desktop.felt.layout import TableLayout
from blackjack_ui.desktop.felt.scene import FeltOptions, Key, Keyframe, Kind, PayoutPhase
from blackjack_ui.desktop.felt.scene_builder import compose

SIZES = [(930, 520), (1280, 520), (1920, 880), (3840, 1960), (800, 900), (2560, 600)]
RULES = Rules(decks=8, max_splits=7, resplit_aces=True, hit_split_aces=True)
SOLID = {Kind.TOTAL, Kind.INSURANCE, Kind.ACE_SWITCH, Kind.ACE_WARNING, Kind.PLATE}
SOLID |= {Kind.SHOE, Kind.BANK, Kind.TRAY, Kind.STAKE, Kind.BET_AMOUNT}


def scene_of(view, size=SIZES[0], **options):
    unit = TableLayout.unit(*size)
    layout = TableLayout(size[0] / unit, size[1] / unit, len(view.seats))
    return compose(Keyframe.still(view), layout, FeltOptions(**options)), layout


def crowded_views(seats, ranks, hands, seed):
    """Views of a round from a shoe of few ranks, in which each seat splits to `hands`."""
    cards = [rank + suit for rank in ranks for suit in "SHDC"] * 8
    rng = random.Random(seed)
    rng.shuffle(cards)
    table = Table.stacked(" ".join(cards), RULES, list("ABCDEF"[:seats]), seed=seed)
    table.deal(*[25] * seats)
    while turn := table.view.turn:
        yield table.view
        more = [Move.SPLIT] if len(table.view.seats[turn.seat].hands) < hands else []
        draw = [Move.HIT] if table.view.position.hand.hard_total < 15 else []
        wishes = (Move.INSURE, *more, *draw, Move.STAND)
        table.act(next(move for move in wishes if move in table.view.legal_moves))
    yield table.view


def overlap(one, other):
    return paint.grown(one, -0.05).intersects(other)


def assert_tidy(scene, layout):
    cards = [piece for key, piece in scene.items() if key.kind is Kind.CARD]
    solid = [(key, piece) for key, piece in scene.items() if key.kind in SOLID]
    for one, other in combinations(cards, 2):
        if (one.seat, one.hand) != (other.seat, other.hand):
            assert not overlap(one.box, other.box)
        else:
            under, over = sorted((one, other), key=lambda piece: piece.order)
            index = (share * under.box.width() for share in CARD_INDEX)
            assert not overlap(QRectF(under.box.x(), under.box.y(), *index), over.box)
    for key, piece in solid:
        assert not any(overlap(card.box, piece.box) for card in cards), key
    for piece in (*cards, *(piece for _, piece in solid)):
        assert layout.box.contains(piece.box)
        if piece.seat is not None:
            column = paint.grown(layout.seat(piece.seat).column, 0.05)
            assert column.left() <= piece.box.left() <= piece.box.right() <= column.right()


@pytest.mark.parametrize("seats", range(1, 7))
@pytest.mark.parametrize(("ranks", "hands"), [("TJQK", 5), ("TJQK", 8), ("A2", 1), ("A2", 4)])
def test_no_index_is_covered_and_no_hand_leaves_its_seat(seats, ranks, hands):
    views = list(crowded_views(seats, ranks, hands, seed=seats))
    for number, view in enumerate(views[::-3]):
        assert_tidy(*scene_of(view, SIZES[number % len(SIZES)], ace_warning=True))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", range(1, 7))
def test_seats_are_centred_and_apart(seats, size):
    _, layout = scene_of(Table(players=list("ABCDEF"[:seats])).view, size)
    columns = [layout.seat(index).column for index in range(seats)]
    assert columns[0].left() == pytest.approx(layout.width - columns[-1].right())
    assert not any(one.intersects(other) for one, other in combinations(columns, 2))


def card_widths(scene, seat):
    cards = (p for key, p in scene.items() if key.kind is Kind.CARD and p.seat == seat)
    return {piece.hand: piece.box.width() for piece in cards}


def test_cards_are_larger_with_few_seats():
    one, six = (scene_of(next(crowded_views(n, "TJQK", 1, 0)))[0] for n in (1, 6))
    assert card_widths(one, 0)[0] > card_widths(six, 0)[0] >= 80


def test_the_hand_in_play_is_enlarged_among_small_ones():
    views = (view for view in crowded_views(6, "TJQK", 5, 0) if view.turn == (2, 3))
    widths = card_widths(scene_of(next(views))[0], 2)
    assert widths.pop(3) >= 1.5 * max(widths.values())


def test_two_split_hands_lie_side_by_side_in_a_wide_seat():
    *_, view = crowded_views(2, "TJQK", 2, 0)
    scene, _ = scene_of(view)
    left, right = (scene[Key(Kind.CARD, p.serials[0])].box for p in view.seats[0].hands)
    assert left.bottom() == right.bottom()
    assert left.right() < right.left()


@pytest.mark.parametrize("seats", range(1, 7))
@pytest.mark.parametrize(("hands", "share"), [(2, 0.66), (3, 0.45)])
def test_split_cards_are_of_one_size_and_stay_large(seats, hands, share):
    for view in list(crowded_views(seats, "4", hands, 0))[::-3]:
        scene, layout = scene_of(view)
        for seat in range(seats):
            (width,) = set(card_widths(scene, seat).values())
            assert width >= share * min(layout.card_width, 86)


@pytest.mark.parametrize("payout", PayoutPhase)
def test_a_losing_splits_panel_stays_at_its_seat(payout):
    table = Table.stacked("8S 9S 9S 9S TH 8D 9D 9D 9D TC 9C 9H", RULES, list("ABCD"))
    table.deal(*[5] * 4)
    for move in ("split", *["stand"] * 5):
        table.act(move)
    at_rest, layout = scene_of(table.view)
    paying = compose(replace(Keyframe.still(table.view), payout=payout), layout, FeltOptions())
    assert table.view.seats[0].net_cents == -10_00
    assert paying[Key(Kind.MAT)].box == at_rest[Key(Kind.MAT)].box


def test_a_stack_shows_its_largest_chip(qapp):
    def top_colour(dollars):
        image = paint.render(ChipStack(dollars * 100), 44, 44, 2).toImage()
        colours = [image.pixelColor(x, y) for x in range(40, 96) for y in range(50, 90)]
        return "green" if sum(c.green() - c.red() for c in colours) > 0 else "red"

    assert (top_colour(10), top_colour(30)) == ("red", "green")


def test_a_hand_of_twelve_cards_stays_large_enough_to_read():
    cards = "AS 5H 9D 9D 9D 9D 2C AH 5D TD TD TD TD 2D AD AC AS AH 6D AD AC AS AH AD"
    table = Table.stacked(cards, RULES, list("ABCDEF"))
    table.deal(*[5] * 6)
    for _ in range(10):
        table.act("hit")
    scene, layout = scene_of(table.view)
    assert len(table.view.seats[0].hands[0].serials) == 12
    assert card_widths(scene, 0)[0] >= 50
    assert_tidy(scene, layout)


def test_the_print_follows_the_rules():
    assert RulesPrint.of(Rules()) == RulesPrint(
        "Blackjack pays 3 to 2", "Dealer hits soft 17   •   Insurance pays 2 to 1"
    )
    assert RulesPrint.of(Rules.named("classic").changed(insurance=False)) == RulesPrint(
        "Blackjack pays 2 to 1 with J, Q or K", "Dealer stands on soft 17   •   No insurance"
    )


def test_chips_add_up_to_the_amount():
    assert chips_for(3750) == [25, 5, 5, 1, 1, 0.5]
    assert chips_for(100_000_000) == [CHIP_DOLLARS[-1]]
    assert all(sum(chips_for(dollars * 100)) == dollars for dollars in range(1, 500))


def luminance(colour):
    parts = QColor(colour).getRgbF()[:3]
    linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize(
    "pair",
    [
        *(tone.value[:2] for tone in Tone),
        *((lit, paint.MUTED) for lit, _, _ in FELTS.values()),
        (paint.PLATE, paint.GOLD),
    ],
)
def test_text_stands_out_from_its_ground(pair):
    dark, light = sorted(map(luminance, pair))
    assert (light + 0.05) / (dark + 0.05) >= 4.5
