"""A page that scrolls on a small screen, rather than pushing the window off it."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QScrollArea, QWidget


class PageFrame(QScrollArea):
    """The page fills the frame, down to its minimum size.

    Qt's own `widgetResizable` would give a page with wrapping text its preferred height instead.
    """

    def __init__(self, page: QWidget) -> None:
        super().__init__()
        self.page = page
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(page)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.page.resize(self.viewport().size().expandedTo(self.page.minimumSizeHint()))
        return super().viewportEvent(event)
