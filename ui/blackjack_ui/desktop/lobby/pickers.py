"""Choosing by picture: a player's face and colour, and the table's felt, cards and chips."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QDialog,
    QGridLayout,
    QPushButton,
    QWidget,
)

from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import avatar_pixmap, card_pixmap
from blackjack_ui.desktop.common.avatars import AvatarLabel
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.fitting import lay_out_dialog
from blackjack_ui.desktop.common.text_size import fix_width
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    Part,
    add_choice,
    button,
    column,
    label,
    row,
    show_checked,
)
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import ANIMALS, Avatar, Colour


class PictureChoice(QWidget):
    """One of some pictures, each with a name. The arrow keys move the choice."""

    def __init__(
        self, names: Mapping[str, str], across: int, choose: Callable[[str], object], kind: str = ""
    ) -> None:
        """`kind` tells a screen reader what is being chosen."""
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        grid, group = QGridLayout(self), QButtonGroup(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.setColumnStretch(across, 1)
        for index, (key, name) in enumerate(names.items()):
            choice = self.buttons[key] = button("", role="swatch")
            choice.toggled.connect(lambda on, key=key: on and choose(key))
            choice.setAccessibleName(name)
            choice.setAccessibleDescription(kind)
            choice.setToolTip(name)
            add_choice(group, choice)
            grid.addWidget(choice, *divmod(index, across))

    def show_choice(self, chosen: str, picture: Callable[[str], QPixmap]) -> None:
        for key, choice in self.buttons.items():
            pixmap = picture(key)
            choice.setIcon(pixmap)
            choice.setIconSize(pixmap.deviceIndependentSize().toSize())
            show_checked(choice, key == chosen)


class _Picker(QDialog):
    """Each choice is stored as it is made."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.error = ErrorLabel()
        self.done_button = button(gettext("Done"), self.accept, "primary")
        self.done_button.setDefault(True)

    def show_error(self, message: str) -> None:
        self.error.say(message)

    def _lay_out(self, *parts: Part) -> None:
        layout = column(*parts, self.error, row(STRETCH, self.done_button), margin=16)
        self._refresh()
        lay_out_dialog(self, layout)

    def _store(self, change: Callable[[], object]) -> None:
        self.error.say()
        attempt(self, change)
        self._refresh()

    def _refresh(self) -> None:
        raise NotImplementedError

    def _swatch(self, size: QSize, radius: float, *shades: str) -> QPixmap:
        """Shaded from the middle outwards."""
        ratio = self.devicePixelRatioF()
        pixmap = QPixmap(size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        light = QRadialGradient(size.width() / 2, size.height() / 2, size.width() * 0.7)
        for index, shade in enumerate(shades):
            light.setColorAt(index / max(1, len(shades) - 1), QColor(shade))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(light)
            painter.setPen(QPen(QColor(shades[0]), 1))
            painter.drawRoundedRect(
                QRectF(1, 1, size.width() - 2, size.height() - 2), radius, radius
            )
        return pixmap


class LookPicker(_Picker):
    def __init__(self, sitting: Sitting, player_id: int, parent: QWidget) -> None:
        super().__init__(gettext("Face and colour"), parent)
        self._roster, self._id = sitting.roster, player_id
        player = self._roster.player(player_id)
        self._face = AvatarLabel(132)
        name = ElidedLabel(player.name, "heading")
        name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        fix_width(name, 132)
        animals = dict(zip(ANIMALS, _animal_names(), strict=True))
        self.faces = PictureChoice(
            {each.value: text for each, text in animals.items()},
            6,
            lambda key: self._change(avatar=Avatar(key)),
        )
        self.colours = PictureChoice(
            {each.value: _colour_names()[each] for each in Colour},
            8,
            lambda key: self._change(colour=Colour(key)),
        )
        portrait = column(STRETCH, row(STRETCH, self._face, STRETCH, spacing=0), name, STRETCH)
        choices = column(self.faces, self.colours, spacing=10)
        self._lay_out(row(portrait, choices, spacing=18))
        self.faces.setHidden(player.computer is not None)
        (self.faces.buttons.get(player.avatar) or self.colours.buttons[player.colour]).setFocus()

    def _change(self, **change: object) -> None:
        self._store(partial(self._roster.update, self._id, **change))

    def _refresh(self) -> None:
        player, ratio = self._roster.player(self._id), self.devicePixelRatioF()
        self._face.show_player(player)
        self.faces.show_choice(
            player.avatar, lambda key: avatar_pixmap(key, player.colour, 60, ratio)
        )
        self.colours.show_choice(
            player.colour, lambda key: self._swatch(QSize(41, 41), 20, theme.PLAYER_COLOURS[key])
        )


class TablePicker(_Picker):
    def __init__(self, sitting: Sitting, parent: QWidget) -> None:
        super().__init__(gettext("Felt, cards and chips"), parent)
        self._sitting = sitting
        felts = {key: _colour_names()[key] for key in theme.FELTS}
        backs = {
            "wine": pgettext("card back", "Classic"),
            "ocean": pgettext("card back", "Ocean"),
            "night": pgettext("card back", "Night sky"),
            "sunflower": pgettext("card back", "Sunflower"),
        }
        felt, back = gettext("Felt"), gettext("Card back")
        self.felts = PictureChoice(felts, len(felts), lambda key: self._change(felt=key), felt)
        self.backs = PictureChoice(backs, len(backs), lambda key: self._change(card_back=key), back)
        self.points = QCheckBox(gettext("Call chips points instead of dollars"))
        self.points.toggled.connect(lambda on: self._change(points=on))
        self._lay_out(
            label(felt, "heading"),
            self.felts,
            label(back, "heading"),
            self.backs,
            4,
            self.points,
        )
        self.felts.buttons[sitting.preferences.felt].setFocus()

    def _change(self, **change: object) -> None:
        self._store(partial(self._sitting.set_preferences, **change))

    def _refresh(self) -> None:
        chosen, ratio = self._sitting.preferences, self.devicePixelRatioF()
        self.felts.show_choice(
            chosen.felt, lambda key: self._swatch(QSize(72, 48), 8, *theme.FELTS[key])
        )
        self.backs.show_choice(chosen.card_back, lambda key: card_pixmap(None, 94, ratio, back=key))
        show_checked(self.points, chosen.points)


def _animal_names() -> tuple[str, ...]:
    return (
        *(gettext("Fox"), gettext("Panda"), gettext("Frog"), gettext("Owl")),
        *(gettext("Cat"), gettext("Rabbit"), gettext("Lion"), gettext("Penguin")),
        *(gettext("Dog"), gettext("Pig"), gettext("Koala"), gettext("Monkey")),
    )


def _colour_names() -> dict[str, str]:
    return {
        "blue": pgettext("colour", "Blue"),
        "coral": pgettext("colour", "Coral"),
        "yellow": pgettext("colour", "Yellow"),
        "violet": pgettext("colour", "Violet"),
        "green": pgettext("colour", "Green"),
        "pink": pgettext("colour", "Pink"),
        "teal": pgettext("colour", "Teal"),
        "orange": pgettext("colour", "Orange"),
        "red": pgettext("colour", "Red"),
        "purple": pgettext("colour", "Purple"),
        "slate": pgettext("colour", "Slate"),
    }
