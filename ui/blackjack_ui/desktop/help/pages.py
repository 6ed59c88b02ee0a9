"""The help pages as HTML. Each paragraph is one message for the translator."""

import html

from PySide6.QtGui import QKeySequence

from blackjack import Rules, SideBet
from blackjack.settings import SETTINGS
from blackjack.side_bets import offered
from blackjack.translation import gettext, pgettext, translatable
from blackjack_ui.text.rules import describe_pays, limits, rules_heading

_SIDE_BETS = {
    SideBet.PERFECT_PAIRS: (
        "9H,9D",
        translatable("<b>Perfect Pairs</b> is a side bet that your first two cards are a pair."),
    ),
    SideBet.TWENTY_ONE_PLUS_THREE: (
        "5S,6S,7S",
        translatable(
            "<b>21+3</b> is a side bet that your first two cards and the dealer's make a poker "
            "hand."
        ),
    ),
}


def how_to_play_page(rules: Rules) -> str:
    idea = gettext(
        "Get closer to 21 than the dealer without going over. Everyone plays against the dealer, "
        "not against each other, and all the money is play money."
    )
    getting_better = gettext(
        "Press <kbd>?</kbd> at any decision and the coach gives the best move, the reason, and "
        "what each move is worth. <kbd>{undo}</kbd> takes back a card, so you can see what would "
        "have happened. <b>History</b> shows how much of a result was luck, the <b>Trainer</b> "
        "drills strategy and counting, and the <b>Lab</b> plays millions of rounds to test a way "
        "of betting."
    ).format(undo=_key_name(QKeySequence.StandardKey.Undo))
    return (
        _section(gettext("The idea"), {}, idea)
        + _card_values(rules)
        + _a_round(rules)
        + _more_moves()
        + _at_this_table(rules)
        + _section(gettext("Getting better"), {}, getting_better)
        + _counting()
    )


def _card_values(rules: Rules) -> str:
    blackjack = gettext(
        "<b>Blackjack</b> is an ace and a card worth 10 as your first two. It beats any other 21, "
        "and here it pays {ratio}."
    )
    if rules.bonus_needs_face:
        blackjack = gettext(
            "<b>Blackjack</b> is an ace and a card worth 10 as your first two. It beats any other "
            "21, and here it pays {ratio} (with a plain 10, even money)."
        )
    examples = {
        "4C,9D": gettext("<b>Number cards</b> count their number. These make 13."),
        "JS,QH,KC": gettext("<b>Jacks, queens and kings</b> count 10 each."),
        "AD,6S": gettext(
            "<b>An ace</b> counts 11, or 1 if 11 would take you over. With the ace as 11 a hand is "
            "<i>soft</i>: this is soft 17, and no card can bust it. Press <kbd>A</kbd> to choose "
            "the ace's value yourself."
        ),
        "AS,KH": blackjack.format(ratio=SETTINGS["blackjack_pays"].describe(rules.blackjack_pays)),
    }
    return _section(gettext("What cards are worth"), examples)


def _a_round(rules: Rules) -> str:
    dealer = gettext(
        "<b>3. The dealer plays</b>, with no choice: cards until the total is 17 or more."
    )
    soft_17 = (
        gettext("This dealer draws to a soft 17.")
        if rules.hit_soft_17
        else gettext("This dealer stands on a soft 17.")
    )
    bet = gettext(
        "<b>1. Bet</b> {limits} and press <kbd>Space</kbd>. You get two cards. So does the "
        "dealer, who keeps one face down."
    )
    if not rules.hole_card:
        bet = gettext(
            "<b>1. Bet</b> {limits} and press <kbd>Space</kbd>. You get two cards. The dealer "
            "gets one now, and the second when everyone has played."
        )
    examples = {
        "7H,back" if rules.hole_card else "7H": bet.format(limits=limits(rules)),
        "TS,3D,5C": gettext(
            "<b>2. Play your hand.</b> <b>Hit</b> (<kbd>H</kbd>) takes a card, as often as you "
            "like. <b>Stand</b> (<kbd>S</kbd>) stops. Go over 21 and you <i>bust</i>: the bet is "
            "lost."
        ),
        "7H,9C,8S": f"{dealer} {soft_17}",
    }
    ending = gettext(
        "<b>4. Win as much as you bet</b> if your total is higher or the dealer busts. A tie is a "
        "<i>push</i>, and your bet comes back."
    )
    return _section(gettext("A round"), examples, ending)


def _more_moves() -> str:
    examples = {
        "6H,5S": gettext(
            "<b>Double</b> (<kbd>D</kbd>) on your first two cards: twice the bet, and exactly one "
            "more card. Best on 10 or 11."
        ),
        "8C,8D": gettext(
            "<b>Split</b> (<kbd>P</kbd>) two cards of equal value into two hands, each with its "
            "own bet. Aces and eights are the pairs to split; keep tens together."
        ),
        "KD,6C": gettext(
            "<b>Surrender</b> (<kbd>R</kbd>), where the rules allow it: give up your first two "
            "cards and keep half the bet. Worth it on 16 against a 10."
        ),
        "AH,back": gettext(
            "<b>Insurance</b> is offered when the dealer shows an ace: half your bet again that "
            "the dealer has blackjack. Unless you are counting cards, say no (<kbd>N</kbd>)."
        ),
    }
    return _section(gettext("More moves"), examples)


def _at_this_table(rules: Rules) -> str:
    examples = {}
    if rules.early_surrender != "no":
        examples["TH,5C"] = gettext(
            "<b>Early surrender</b> ({against}): you keep half your bet even if the dealer turns "
            "out to have blackjack."
        ).format(against=SETTINGS["early_surrender"].describe(rules.early_surrender))
    if rules.charlie:
        examples["2S,3H,4D"] = gettext(
            "<b>Charlie</b>: reach {count} cards without busting and you win, whatever your "
            "total. Only a dealer's blackjack beats it."
        ).format(count=rules.charlie)
    for bet in offered(rules):
        cards, text = _SIDE_BETS[bet]
        examples[cards] = "<br>".join([gettext(text), *describe_pays(bet, rules)])
    return _section(gettext("Special at this table"), examples) if examples else ""


def _counting() -> str:
    examples = {
        "2S,4H,6D": gettext("2 to 6 count <b>+1</b> as they are dealt."),
        "7C,8H,9S": gettext("7 to 9 count <b>0</b>."),
        "TD,KS,AH": gettext("Tens, faces and aces count <b>−1</b>."),
    }
    ending = gettext(
        "The sum since the shuffle is the <i>running count</i>; divided by the decks left it is "
        "the <i>true count</i>. The higher it is, the better the next round is for you. Press "
        "<kbd>C</kbd> to see both."
    )
    return _section(gettext("Counting cards"), examples, ending)


def rules_page(rules: Rules, name: str) -> str:
    rows = "".join(
        f"<tr><td><b>{setting.label}</b><br><span class='muted'>{setting.explanation}</span></td>"
        f"<td class='key'>{setting.describe(getattr(rules, key))}</td></tr>"
        for key, setting in SETTINGS.items()
    )
    return f"<h2>{html.escape(rules_heading(name))}</h2><table width='100%'>{rows}</table>"


def keys_page() -> str:
    undo, redo = map(_key_name, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
    pages = gettext("{first} to {last}").format(first=_key_name("Ctrl+1"), last=5)
    betting = {
        gettext("Space or Enter"): gettext("Deal, with the bets that are shown"),
        gettext("0 to 9"): gettext("Type the selected seat's bet"),
        gettext("Left, Right"): gettext("Select a seat"),
        gettext("Up, Down"): gettext("Select a side bet, where the rules have them"),
        "L, X, M": gettext("Repeat the last bet, double the bet, bet the maximum"),
        pgettext("key", "Del"): gettext("Clear the bet, and sit the round out"),
        "B": gettext("Buy in again"),
    }
    playing = {
        "H, S": gettext("Hit, stand"),
        "D, P, R": gettext("Double, split, surrender"),
        "A": gettext("Count the ace as 1, or as 11"),
        gettext("Y, N, Space"): gettext("Insurance: yes, no, nobody"),
        gettext("R, N, Space"): gettext("Early surrender: yes, no, nobody"),
        gettext("Any key"): gettext("Skip ahead while cards are moving"),
        f"{undo}, {redo}": gettext("Undo and redo one card; Space plays on"),
        _key_name("Ctrl+B"): gettext("Back to the last decision"),
    }
    elsewhere = {
        "?": gettext("A hint or, between rounds, advice on the bet"),
        "C": gettext("The count, and the cards still unseen"),
        _key_name("Ctrl+T"): gettext("Have a screen reader say what is on the table"),
        gettext("Esc"): gettext("Close the coach"),
        pages: gettext("Lobby, Table, History, Trainer, Lab"),
        _key_name("F11"): gettext("Full screen"),
        f"{_key_name('Ctrl++')}, {_key_name('Ctrl+-')}": gettext("Larger or smaller text"),
        _key_name("Ctrl+Shift+M"): gettext("Mute the sound"),
    }
    return (
        _key_table(gettext("Betting"), betting)
        + _key_table(gettext("Playing"), playing)
        + _key_table(gettext("The coach, and getting around"), elsewhere)
    )


def _section(heading: str, examples: dict[str, str], ending: str = "") -> str:
    """`examples` are paragraphs, by the cards that stand beside them."""
    rows = "".join(
        f"<tr><td><img src='cards:{cards}'></td><td>{text}</td></tr>"
        for cards, text in examples.items()
    )
    table = f"<table>{rows}</table>" if rows else ""
    section = f"<h2>{heading}</h2>{table}" + (f"<p>{ending}</p>" if ending else "")
    # Qt would set a key in a typewriter's letters.
    return section.replace("<kbd>", "<span class='key'>").replace("</kbd>", "</span>")


def _key_table(heading: str, meanings: dict[str, str]) -> str:
    rows = "".join(
        f"<tr><td class='key' width='170'>{keys}</td><td>{meaning}</td></tr>"
        for keys, meaning in meanings.items()
    )
    return f"<h2>{heading}</h2><table>{rows}</table>"


def _key_name(keys: QKeySequence.StandardKey | str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
