"""The table as lines of text: large cards when there is room, otherwise a line for each hand."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace

from rich.cells import cell_len
from rich.text import Text

from blackjack import Card, Outcome, Phase, PlayedHand, Seat, TableView, format_money
from blackjack.cards import SUIT_SYMBOLS
from blackjack.notation import card_character
from blackjack.side_bets import PlacedSideBet
from blackjack_ui.console.output import Screen, elided
from blackjack_ui.console.streams import fit_for_terminal

COMPUTER_MARK = "*"
WIDEST, NARROWEST = 79, 60
TALLEST = 17
"""With what is said after it and the prompt, that makes 24 lines."""
_SHORTEST_NAME, _LEAST_CARD_ROOM = 10, 20
_FELT, _QUIET, _IN_PLAY = "color(231) on color(22)", "color(151)", "bold color(228)"
_WON, _LOST = "bold color(120)", "bold color(224)"
_CARD_WIDTH, _CARD_HEIGHT = 5, 3
_BACK_CHARACTER = "\U0001f0a0"
# Black ink needs white paper, whatever the terminal's own background is.
_BLACK, _RED, _BACK = (
    "color(16) on color(231)",
    "color(160) on color(231)",
    "color(111) on color(18)",
)


@dataclass
class _Row:
    """One hand, or one remark, with what stands to its left and right."""

    name: str = ""
    balance: str = ""
    stake: str = ""
    cards: Sequence[Card | None] = ()
    remark: str = ""
    """Stands where the cards would."""
    total: str = ""
    result: Text = field(default_factory=Text)
    in_play: bool = False
    computer: bool = False


class TablePrinter:
    def __init__(self, screen: Screen, *, unicode_cards: bool = False) -> None:
        self._screen = screen
        self._small_card = _ascii if screen.plain else _character if unicode_cards else _tile

    def show(self, view: TableView, computers: Container[int] = ()) -> None:
        """The table within one screen. `computers` are the seats to mark as the computer's."""
        for lines in self._layouts(view, computers):
            if lines and len(lines) <= TALLEST:
                break
        self._print(lines)

    def show_in_full(self, view: TableView) -> None:
        """Every card, small, however many lines that takes."""
        self._print(self._small(_rows(view), airy=self._small_card is not _ascii))

    def _layouts(self, view: TableView, computers: Container[int]) -> Iterator[list[Text]]:
        """From the finest to the shortest, which sums up split seats that are not in play."""
        rows = _rows(view, computers)
        if self._small_card is _tile:
            yield _large(rows, self._width)
        if self._small_card is not _ascii:
            yield self._small(rows, airy=True)
        yield self._small(rows)
        others = [i for i in range(len(view.seats)) if not view.turn or view.turn.seat != i]
        split = [i for i in others if len(view.seats[i].hands) > 1]
        split.sort(key=lambda i: -len(view.seats[i].hands))
        for number in range(1, len(split) + 1):
            yield self._small(_rows(view, computers, folded=split[:number]))
        # What the side bets made has been said in words.
        plain = replace(view, seats=tuple(replace(seat, side_bets=()) for seat in view.seats))
        if plain != view:
            yield from self._layouts(plain, computers)

    @property
    def _width(self) -> int:
        return max(NARROWEST, min(WIDEST, self._screen.width - 1))

    def _print(self, lines: list[Text]) -> None:
        for line in lines:
            line.align("left", self._width)
            line.style, line.no_wrap = _FELT, True
        self._screen.say(*lines)

    def _small(self, rows: list[_Row], *, airy: bool = False) -> list[Text]:
        """`airy` leaves a line between hands, so that white cards do not run together."""
        name = max(cell_len(row.name) for row in rows)
        balance = max(len(row.balance) for row in rows)
        stake = max(len(row.stake) for row in rows)
        total = max(len(row.total) for row in rows)
        result = max(row.result.cell_len for row in rows)
        spare = self._width - (balance + stake + total + result + 12)
        name = min(name, max(_SHORTEST_NAME, spare - _LEAST_CARD_ROOM))
        pieces = [
            [*map(self._small_card, row.cards), *map(Text, row.remark.split())] for row in rows
        ]
        longest = max(sum(piece.cell_len + 1 for piece in row) for row in pieces)
        room = max(4, min(spare - name, longest + 2))
        lines = [Text()]
        for row, row_pieces in zip(rows, pieces, strict=True):
            left = Text.assemble(
                _name(row, name), "  ", (row.balance.rjust(balance), _QUIET), "  ",
                row.stake.rjust(stake), "  ",
            )  # fmt: skip
            first, *more = _wrapped(row_pieces, room)
            lines.append(Text.assemble(left, first, " ", _total(row, total), "  ", row.result))
            lines += [Text.assemble(" " * left.cell_len, line) for line in more]
            if airy or row is rows[0] or row is rows[-1]:
                lines.append(Text())
        return lines


def _large(rows: list[_Row], width: int) -> list[Text]:
    """No lines if a hand is too long for it."""
    side = max(14, *(cell_len(text) for row in rows for text in (row.name, row.stake, row.balance)))
    lines = [Text()]
    for row in rows:
        if not row.cards:
            remark = Text.assemble(row.remark, " ", row.stake, "  ", row.result)
            lines += [Text.assemble(_name(row, side), "  ", remark), Text()]
            continue
        stake = f"bet {row.stake}" if row.stake else ""
        left = (
            _name(row, side),
            Text("  " + row.balance.ljust(side), _QUIET),
            Text("  " + stake.ljust(side)),
        )
        right = (Text(), _total(row, 0), row.result)
        strips = zip(*map(_large_card, row.cards), strict=True)
        for before, strip, after in zip(left, strips, right, strict=True):
            lines.append(Text.assemble(before, "  ", Text(" ").join(strip), "  ", after))
        lines.append(Text())
    return lines if all(line.cell_len < width for line in lines) else []


def _name(row: _Row, width: int) -> Text:
    name = Text(elided(row.name, width), _IN_PLAY if row.in_play else "bold")
    name.align("left", width)
    mark = "> " if row.in_play else f"{COMPUTER_MARK} " if row.computer else "  "
    return Text.assemble((mark, _IN_PLAY if row.in_play else _QUIET), name)


def _total(row: _Row, width: int) -> Text:
    return Text(row.total.ljust(width), _IN_PLAY if row.in_play else "bold")


def _wrapped(pieces: list[Text], width: int) -> list[Text]:
    lines = [Text()]
    for piece in pieces:
        if lines[-1] and lines[-1].cell_len + piece.cell_len >= width:
            lines.append(Text())
        lines[-1].append_text(piece).append(" ")
    for line in lines:
        line.pad_right(max(0, width - line.cell_len))
    return lines


def _rows(
    view: TableView, computers: Container[int] = (), folded: Container[int] = ()
) -> list[_Row]:
    dealer = view.dealer.hand
    total = dealer.label if len(dealer.cards) > 1 else ""
    rows = [_Row("Dealer", cards=view.dealer.cards, total=total)]
    rows[0].result = Text("bust" if dealer.is_busted else "")
    for index, seat in enumerate(view.seats):
        own = _folded_rows(seat, view) if index in folded else _seat_rows(seat, view)
        own[0].name, own[0].balance = fit_for_terminal(seat.name), format_money(seat.balance_cents)
        own[0].computer = index in computers
        if view.turn and view.turn.seat == index:
            own[view.turn.hand].in_play = True
        rows += own
    return rows


def _seat_rows(seat: Seat, view: TableView) -> list[_Row]:
    rows = [
        _Row(
            stake=format_money(played.stake_cents),
            cards=played.hand.cards,
            total=played.hand.label if len(played.hand.cards) > 1 else "",
            result=_result(played),
        )
        for played in seat.hands
    ]
    if seat.insurance_cents:
        result = _amount("", seat.insurance_net_cents) if view.phase is Phase.SETTLED else Text()
        rows.append(
            _Row(stake=format_money(seat.insurance_cents), remark="insurance", result=result)
        )
    rows += map(_side_bet_row, seat.side_bets)
    return rows or [_Row(remark="" if view.phase is Phase.BETTING else "sits out")]


def _side_bet_row(placed: PlacedSideBet) -> _Row:
    prize = placed.prize.label.lower() if placed.prize else ""
    return _Row(
        stake=format_money(placed.stake_cents),
        remark=placed.bet.label + f": {prize}" * bool(prize),
        result=_amount("", placed.net_cents) if placed.settled else Text(),
    )


def _folded_rows(seat: Seat, view: TableView) -> list[_Row]:
    totals = " ".join(str(played.hand.total) for played in seat.hands)
    if len(totals) >= _LEAST_CARD_ROOM:
        totals = "..."
    result = _amount("", seat.net_cents) if view.phase is Phase.SETTLED else Text()
    stake, hands = format_money(seat.staked_cents), f"{len(seat.hands)} hands"
    return [_Row(stake=stake, remark=totals, total=hands, result=result)]


def _result(played: PlayedHand) -> Text:
    if played.outcome is None:
        states = {"bust": played.hand.is_busted, "surrender": played.surrendered}
        states |= {"Charlie": played.charlie, "doubled": played.doubled}
        return Text(next((word for word, holds in states.items() if holds), ""), _QUIET)
    word: str = "win" if played.outcome is Outcome.BLACKJACK else played.outcome
    if played.charlie and played.outcome is Outcome.WIN:
        word = "Charlie"
    return _amount(word, played.net_cents)


def _amount(word: str, cents: int) -> Text:
    amount = format_money(cents, signed=True) if cents or not word else ""
    return Text(f"{word} {amount}".strip(), _WON if cents > 0 else _LOST if cents else "bold")


def _large_card(card: Card | None) -> list[Text]:
    """Three lines. `None` is face down."""
    if card is None:
        return [Text("▚" * _CARD_WIDTH, _BACK) for _ in range(_CARD_HEIGHT)]
    suit = SUIT_SYMBOLS.get(card.suit or "", "")
    rank = card.label.removesuffix(suit)
    lines = (rank.ljust(_CARD_WIDTH), suit.center(_CARD_WIDTH), rank.rjust(_CARD_WIDTH))
    return [Text(line, _ink(card)) for line in lines]


def _tile(card: Card | None) -> Text:
    return Text("▚▚▚", _BACK) if card is None else Text(card.label.rjust(3), _ink(card))


def _character(card: Card | None) -> Text:
    # Most fonts draw these wider than one column, so each gets a second.
    if card is None:
        return Text(f"{_BACK_CHARACTER} ", _BLACK)
    return Text(f"{card_character(card)} ", _ink(card))


def _ascii(card: Card | None) -> Text:
    return Text(str(card) if card else "??")


def _ink(card: Card) -> str:
    return _RED if card.suit in ("H", "D") else _BLACK
