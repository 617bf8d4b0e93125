"""Tags that wrap like words, and what they mean."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from keeper_screen.ui import theme
from keeper_screen.ui.i18n import listed, tr
from keeper_screen.ui.theme import px
from keeper_screen.ui.widgets import painting
from keeper_screen.ui.widgets.flow import wrapped
from keeper_screen.ui.widgets.painting import Tag
from keeper_screen.ui.widgets.text import as_tooltip


class Tags(QWidget):
    """Tags that wrap, to at most `lines` lines. Each explains itself on hover, and all of them on F1."""

    def __init__(self, name: str, lines: int = 3) -> None:
        super().__init__()
        self.tags: list[Tag] = []
        self._name, self._lines = name, lines
        self._placed: list[tuple[QRect, Tag]] = []
        self._width = 0
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(painting.tag_height())
        self.setMouseTracking(True)

    def set_tags(self, tags: Sequence[Tag]) -> None:
        if list(tags) != self.tags:
            self.tags = list(tags)
            self.setAccessibleName(f"{self._name}: {listed([tag.text for tag in tags])}")
            self.setAccessibleDescription(explained(tags))
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if tags else Qt.FocusPolicy.NoFocus)
            self._arrange()

    def fit_to(self, width: int) -> None:
        """For a parent with no layout, which needs the height at once."""
        self.resize(max(0, width), self.height())
        self._rearrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rearrange()

    def _rearrange(self) -> None:
        if self.width() != self._width:
            self._arrange()

    def _arrange(self) -> None:
        self._width = self.width()
        height, gap = painting.tag_height(), px(4)
        sizes = [QSize(painting.tag_width(tag), height) for tag in self.tags]
        bottom = self._lines * (height + gap)
        count = sum(rect.bottom() < bottom for rect in wrapped(sizes, self.width(), gap))
        while True:
            rest = self.tags[count:]
            more = [Tag(f"+{len(rest)}", why=explained(rest))] if rest else []
            rects = wrapped(sizes[:count] + [QSize(painting.tag_width(tag), height) for tag in more], self.width(), gap)
            if count <= 1 or rects[-1].bottom() < bottom:
                break
            count -= 1
        self.setToolTip("")
        self._placed = list(zip(rects, self.tags[:count] + more, strict=True))
        # With some left out it takes all its lines, so that less width never means less height.
        self.setFixedHeight(bottom - gap if more else rects[-1].bottom() + 1 if rects else height)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        tag = next((tag for rect, tag in self._placed if rect.contains(event.position().toPoint())), None)
        self.setToolTip(as_tooltip(tag.why or tag.text) if tag else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for rect, tag in self._placed:
                painting.draw_tag(painter, rect, tag)
                if self.hasFocus():
                    painting.draw_box(painter, rect, None, theme.colour("text"), rect.height() / 2)


def explained(tags: Sequence[Tag]) -> str:
    return "\n".join(tr("{name}: {meaning}", name=tag.text, meaning=tag.why) if tag.why else tag.text for tag in tags)
