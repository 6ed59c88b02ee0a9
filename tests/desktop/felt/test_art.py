import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QPixmap

from blackjack.cards import DECK, Card
from blackjack_ui.desktop.common import art

ROOT = Path(__file__).parents[3]


def pixels(pixmap):
    image = pixmap.toImage()
    return bytes(image.constBits())


def test_the_committed_art_is_what_the_generator_draws(tmp_path):
    subprocess.run([sys.executable, "-m", "draw_art", tmp_path], cwd=ROOT / "packaging", check=True)
    for folder in ("avatars", "backs", "cards", "chips", "icons"):
        drawn, committed = (
            {path.name: path.read_text("utf-8") for path in (root / folder).glob("*.svg")}
            for root in (tmp_path, ROOT / "resources" / "blackjack_resources")
        )
        assert drawn == committed
        assert not any("<text" in picture for picture in drawn.values())


def test_every_card_is_known_by_the_corner_that_is_kept_clear():
    across, down = (round(share * 100) for share in art.CARD_INDEX)
    corners = {pixels(art.card_pixmap(c, 100).copy(0, 0, across, down)) for c in (*DECK, None)}
    assert len(corners) == 53


def test_the_twelve_court_figures_differ_beyond_their_suit_signs():
    heads = {pixels(art.card_pixmap(c, 100).copy(30, 8, 65, 40)) for c in DECK if c.is_face}
    assert len(heads) == 12


def test_a_card_with_no_suit_is_a_spade():
    assert pixels(art.card_pixmap(Card("7"), 60)) == pixels(art.card_pixmap(Card("7", "S"), 60))


@pytest.mark.parametrize(("four_colour", "colours"), [(False, 2), (True, 4)])
def test_colours_of_the_suits(four_colour, colours):
    threes = (art.card_pixmap(Card("3", suit), 100, 1, four_colour).toImage() for suit in "SHDC")
    assert len({image.pixel(50, 66) for image in threes}) == colours


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_pictures_have_a_pixel_for_each_of_the_screen(ratio):
    card = art.card_pixmap(None, 100, ratio)
    assert card.size().toTuple() == (100 * ratio, 140 * ratio)
    assert card.devicePixelRatio() == ratio
    assert art.card_pixmap(None, 100, ratio).cacheKey() == card.cacheKey()


def test_a_full_store_drops_what_was_kept_longest_ago():
    store = art.PixmapStore(megabytes=1)
    for key in "abcdae":
        store.keep(key, QPixmap(250, 250))
    assert [key for key in "abcde" if store.take(key)] == list("acde")


def test_each_chip_has_a_colour_of_its_own():
    chips = [art.chip_pixmap(dollars, 140).toImage() for dollars in (0.5, *art.CHIP_DOLLARS)]
    assert len({chip.pixel(90, 13) for chip in chips}) == len(chips)
    with pytest.raises(ValueError, match=r"no chip of \$7"):
        art.chip_pixmap(7, 40)


def test_the_icon_is_drawn_small_and_large():
    for size in (16, 256):
        assert art.app_icon().pixmap(size).toImage().pixelColor(size // 2, size // 2).alpha() == 255
