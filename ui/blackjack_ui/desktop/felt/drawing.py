"""The keyframe that the felt is at, laid out for its size and handed to the animator."""

from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QGraphicsView

from blackjack_ui.desktop.felt.animator import Animator
from blackjack_ui.desktop.felt.dealer_area import shoe_mouth, tray_top
from blackjack_ui.desktop.felt.description import describe_felt
from blackjack_ui.desktop.felt.layout import TableLayout
from blackjack_ui.desktop.felt.scene import FeltOptions, Keyframe, Scene
from blackjack_ui.desktop.felt.scene_builder import compose


class Drawing:
    def __init__(self, view: QGraphicsView) -> None:
        self._view = view
        self.animator = Animator(view.scene())
        self.keyframe: Keyframe | None = None
        self.options = self._options_drawn = FeltOptions()
        self._scenes: WeakKeyDictionary[Keyframe, Scene] = WeakKeyDictionary()
        self._scenes_are_for: tuple[TableLayout, FeltOptions] | None = None

    @property
    def unit(self) -> float:
        return TableLayout.unit(self._view.width(), self._view.height())

    @property
    def layout(self) -> TableLayout:
        seats = len(self.keyframe.words.seats) if self.keyframe else 0
        return TableLayout(self._view.width() / self.unit, self._view.height() / self.unit, seats)

    @property
    def options_changed(self) -> bool:
        return self.options != self._options_drawn

    def aim(self, keyframe: Keyframe | None) -> None:
        """Get the animator ready to move to a keyframe."""
        self.keyframe, self._options_drawn = keyframe, self.options
        layout = self.layout
        self.animator.set_scale(self.unit, self._view.devicePixelRatioF())
        card_exit = (
            shoe_mouth(layout.shoe) if keyframe and keyframe.taking_back else tray_top(layout.tray)
        )
        self.animator.aim(self._scene_of(keyframe), card_exit)
        if keyframe and QAccessible.isActive():
            self._view.setAccessibleDescription(describe_felt(keyframe.words, self.options))

    def snap(self, keyframe: Keyframe | None) -> None:
        self.aim(keyframe)
        self.animator.finish()

    def prepaint(self, keyframes: Iterable[Keyframe]) -> Iterator[object]:
        return self.animator.prepaint(map(self._scene_of, keyframes))

    def _scene_of(self, keyframe: Keyframe | None) -> Scene:
        """Each is laid out once, though looking ahead asks for it many times."""
        setting = self.layout, self.options
        if keyframe is None:
            return compose(None, *setting)
        if setting != self._scenes_are_for:
            self._scenes, self._scenes_are_for = WeakKeyDictionary(), setting
        if keyframe not in self._scenes:
            self._scenes[keyframe] = compose(keyframe, *setting)
        return self._scenes[keyframe]
