import pytest
from PySide6.QtCore import QAbstractAnimation, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel

from blackjack import Rules
from blackjack_ui.desktop.common import badge_notice
from blackjack_ui.desktop.common.art import badge_pixmap
from blackjack_ui.desktop.common.confetti import Confetti
from blackjack_ui.desktop.common.motion import motion
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.felt.celebration_layer import CelebrationLayer
from blackjack_ui.desktop.felt.scene import Kind
from blackjack_ui.play.badges import BadgeKind
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Drill
from tests.support.fit import SMALLEST

NATURAL, WIN = "AS 9H KD TC", "TS 9H TD TC"


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(speaker, "play", sounds.append)
    return sounds


def cards(felt):
    return {key: piece for key, piece in felt.displayed().items() if key.kind is Kind.CARD}


def plaques(user):
    return [(each.title, each.detail) for each in user.table.findChild(CelebrationLayer).shown]


def test_each_sound_waits_for_its_card(sit_down, monkeypatch):
    user, heard = sit_down(cards=NATURAL, pace="quick"), []
    felt = user.table.felt

    def note(sound):
        faces = [piece.look.card for piece in cards(felt).values()]
        heard.append((sound, len(faces), sum(face is not None for face in faces)))

    monkeypatch.setattr(speaker, "play", note)
    user.press("Space")
    user.wait_until(lambda: not felt.is_animating)
    assert [each for each in heard if each[0] is not Sound.BADGE] == [
        (Sound.CARD, 1, 0),
        (Sound.CARD, 2, 1),
        (Sound.CARD, 3, 2),
        (Sound.BLACKJACK, 3, 3),
        (Sound.CARD, 4, 3),
        (Sound.FLIP, 4, 3),
        (Sound.CHIPS, 4, 4),
    ]


def test_a_skip_makes_one_sound_for_the_best_of_what_it_passed(sit_down, heard):
    user = sit_down("Maya", "Tom", "Zoë", cards="TS AS AD 9H TD KS KD TC", pace="casino")
    user.press_at_once("Space", "Esc")
    user.settle()
    assert heard == [Sound.CARD, Sound.BLACKJACK]
    first, second = user.table.findChild(CelebrationLayer).shown.values()
    assert not first.intersects(second)


def test_the_turn_is_sounded_only_between_people_and_undo_celebrates_nothing(sit_down, heard):
    user = sit_down("Maya", "Tom", cards="2S TS 9H 3D 6S TC 4S TD")
    user.press("Space", "H", "S", "H", "Ctrl+Z")
    tunes = [sound for sound in heard if sound is not Sound.CARD]
    assert tunes == [Sound.TURN, Sound.TURN, Sound.BUST]


def test_a_big_win_has_a_plaque_that_a_key_ends_without_being_lost(sit_down, heard):
    user = sit_down(cards=f"{WIN} {WIN}", rules=Rules(max_bet=500), bet=500)
    items = len(user.table.felt.items())
    user.press("Space", "S")
    assert (heard[-1], plaques(user)) == (Sound.BIG_WIN, [("Big win!", "+$500")])
    (box,) = user.table.findChild(CelebrationLayer).shown.values()
    own = [piece.box for piece in cards(user.table.felt).values() if piece.seat == 0]
    assert not any(box.intersects(card) for card in own)
    user.press("Space")
    assert plaques(user) == []
    assert user.sitting.table.to_act
    assert len(user.table.felt.items()) == len(user.table.felt.displayed()) > items


def test_a_badge_is_announced_without_taking_the_keys_and_then_all_is_still(sit_down, monkeypatch):
    for name in ("_WAIT_MS", "_FADE_MS", "_HOLD_MS"):
        monkeypatch.setattr(badge_notice, name, 30)
    user, titles = sit_down(cards=NATURAL), []
    notice = user.home.badge_notice
    user.press_at_once("Space")
    for _ in range(2):
        user.wait_until(lambda: notice.isVisible() and notice.title.text() not in titles)
        titles.append(notice.title.text())
        assert QApplication.focusWidget() is user.table
    assert titles == ["Off the mark", "A natural"]
    user.wait_until(lambda: notice.isHidden() and not plaques(user))
    assert not any(timer.isActive() for timer in user.home.findChildren(QTimer))
    clocks = user.home.findChildren(QAbstractAnimation)
    assert {clock.state() for clock in clocks} == {QAbstractAnimation.State.Stopped}


def test_a_badge_covers_neither_history_nor_the_dealers_cards(sit_down, monkeypatch):
    monkeypatch.setattr(badge_notice, "_WAIT_MS", 0)
    user = sit_down(cards=NATURAL)
    user.window.resize(*SMALLEST)
    notice, felt = user.home.badge_notice, user.table.felt
    user.press("Space")
    user.wait_until(notice.isVisible)
    user.press("Ctrl+3")
    assert notice.isHidden()
    user.press("Ctrl+2")
    user.wait_until(notice.isVisible)
    assert notice.title.text() == "Off the mark"  # There was no time to read it.
    leftmost = min(felt.mapFromScene(card.box.topLeft()).x() for card in cards(felt).values())
    assert notice.geometry().right() < leftmost


def test_a_badge_that_was_read_does_not_come_back(sit_down, monkeypatch):
    for name in ("_WAIT_MS", "_READ_MS"):
        monkeypatch.setattr(badge_notice, name, 0)
    user = sit_down(cards=NATURAL)
    notice = user.home.badge_notice
    user.press("Space")
    user.wait_until(notice.isVisible)
    user.press("Ctrl+1", "Ctrl+2")
    user.wait_until(notice.isVisible)
    assert notice.title.text() == "A natural"


def test_volume_mute_and_reduced_motion_are_applied_and_remembered(user, database):
    assert speaker.volume == 80
    user.pick("Sound", "Volume 40%")
    assert speaker.volume == 40
    user.press("Ctrl+Shift+M")
    user.pick("View", "Reduce motion")
    assert (speaker.volume, motion.reduced) == (0, True)
    stored = Sitting(database).preferences
    assert (stored.volume, stored.muted, stored.reduced_motion) == (40, True, True)
    user.pick("Sound", "Volume 100%")
    assert speaker.volume == 100
    user.press("Ctrl+L")
    assert (speaker.volume, motion.reduced) == (0, False)


def test_with_reduced_motion_a_card_fades_in_where_it_will_lie(sit_down):
    user = sit_down(cards=WIN, pace="casino")
    user.pick("View", "Reduce motion")
    felt, seen = user.table.felt, []
    user.press_at_once("Space")
    user.wait_until(lambda: seen.extend(cards(felt).values()) or seen[-1].opacity == 1)
    assert seen[0].opacity < 0.5
    assert all(piece.box == seen[-1].box for piece in seen)


def test_confetti_shows_and_a_key_ends_it(user):
    confetti, before = Confetti(user.home), user.home.grab().toImage()
    confetti.start()
    user.wait_until(lambda: confetti.seconds > 0.2)
    assert user.home.grab().toImage() != before
    user.press("Shift")
    assert confetti.isHidden()


def test_the_shelf_shows_each_persons_badges_and_what_is_still_to_earn(sit_down, qtbot):
    user = sit_down("Maya", "<b>Tom", cards="AS TS 9H KD 8S TC")
    user.press("Space", "S")
    user.sitting.training.drill_history(2).record(Drill.TRAY, True, 1)
    user.press("Ctrl+1")
    user.click(user.home.match_buttons.trophies)
    tabs, shelf = user.home.match.shelf.tabs, user.home.match.shelf.badges
    qtbot.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(1).center())
    assert shelf.isVisible()
    assert shelf.count.text() == "2 of 21 badges"
    qtbot.keyClick(shelf.player, Qt.Key.Key_Down)
    user.let_events_run()
    assert (shelf.player.currentText(), shelf.count.text()) == ("<b>Tom", "0 of 21 badges")
    texts = [each.text() for each in shelf.findChildren(QLabel)]
    assert (texts.count("Still to earn"), texts.count("1 of 5 so far")) == (20, 1)


def test_every_badge_has_its_own_picture(qapp):
    images = [badge_pixmap(kind.key, 32).toImage() for kind in BadgeKind]
    assert len({bytes(image.constBits()) for image in images}) == len(BadgeKind)
