"""The one kind of button: a caption, and perhaps an icon, the key that presses it, and lines of detail."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QWidget

from keeper_screen.ui import theme
from keeper_screen.ui.theme import Colour, px
from keeper_screen.ui.widgets import painting
from keeper_screen.ui.widgets.painting import RIGHT, SMALL
from keeper_screen.ui.widgets.text import explain

Look = Literal["plain", "primary", "flat"]
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LONGEST_CAPTION = 300


class Button(QAbstractButton):
    """A click does not take the focus, so the table's keys go on working. With only an icon, `why` names it."""

    def __init__(
        self,
        caption: str = "",
        pressed: Callable[[], object] | None = None,
        *,
        key: str = "",
        icon: str = "",
        look: Look = "plain",
        why: str = "",
        small: bool = False,
    ) -> None:
        super().__init__()
        self.caption, self.key, self.icon_name = "", "", icon
        self.look: Look = look
        self.details: tuple[str, ...] = ()
        self.fits_caption = True  # or else it has a width of its own, and the caption starts at the left
        self._size = SMALL if small else 14
        self._opens_menu = False
        self._measured: tuple[object, QSize] = None, QSize()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(why)
        self.set_caption(caption, key)
        explain(self, why)
        if pressed:
            self.clicked.connect(lambda: pressed())

    def set_caption(self, caption: str, key: str | None = None) -> None:
        key = self.key if key is None else key
        if (caption, key) != (self.caption, self.key):
            self.caption, self.key = caption, key
            if caption:
                self.setAccessibleName(caption)
            if self.fits_caption:
                self.updateGeometry()
            self.update()

    def set_details(self, details: Sequence[str]) -> None:
        """Lines under the caption, which make the button a card."""
        if tuple(details) != self.details:
            self.details = tuple(details)
            self.updateGeometry()
            self.update()

    def opens(self, fill: Callable[[QMenu], object]) -> "Button":
        """Make it drop a menu, filled anew each time."""

        def drop() -> None:
            menu = transient_menu(self)
            fill(menu)
            menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

        self._opens_menu = True
        self.clicked.connect(drop)
        return self

    def _bold(self) -> bool:
        return self.look == "primary" or bool(self.details)

    def _padding(self) -> int:
        return px(5) if self.look == "flat" or not self.caption else px(9)

    def _extras(self) -> tuple[int, int, int]:
        """The widths of the icon, the key and the arrow."""
        return (
            px(20 if self.caption else 18) if self.icon_name else 0,
            painting.text_width(self.key, SMALL) + px(7) if self.key else 0,
            px(16) if self._opens_menu and self.caption else 0,
        )

    def _content(self) -> Hashable:
        return self.caption, self.key, self.icon_name, self.look, self.details, self._opens_menu, self._size

    def sizeHint(self) -> QSize:
        if (content := self._content()) != self._measured[0]:
            self._measured = content, self._measure()
        return self._measured[1]

    def _measure(self) -> QSize:
        caption = min(painting.text_width(self.caption, self._size, self._bold()), px(_LONGEST_CAPTION))
        width = max([caption + sum(self._extras()), *(painting.text_width(line, SMALL) for line in self.details)])
        height = px(23 if self._size == SMALL else 28) + px(17) * len(self.details) + px(3) * bool(self.details)
        return QSize(width + 2 * self._padding(), height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On an option that is chosen already, Enter means "go on".
        if (
            event.key() in ENTER
            and not self.isChecked()
            and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        state = self.isEnabled(), self.isChecked(), self.underMouse(), self.isDown(), self.hasFocus(), self.fits_caption
        painting.paint_kept(self, (self._content(), state), self._paint)

    def _paint(self, painter: QPainter) -> None:
        if not self.isEnabled():
            painter.setOpacity(0.8 if self.isChecked() else 0.45)
        self._paint_face(painter)
        self._paint_caption(painter)

    def _paint_face(self, painter: QPainter) -> None:
        lit = self.isEnabled() and (self.underMouse() or self.isDown())
        fill: Colour = "gold" if self.look == "primary" else "chosen" if self.isChecked() else "raised"
        outline: Colour = "accent" if self.isChecked() or self.look == "primary" else "edge" if lit else "line"
        if self.look != "flat" or lit or self.isChecked():
            shade = theme.colour(fill).darker(112) if self.isDown() else theme.colour(fill)
            painting.draw_box(painter, self.rect(), shade, theme.colour(outline))
        if self.hasFocus():
            for inset in (0, 1):
                ring = self.rect().adjusted(inset, inset, -inset, -inset)
                painting.draw_box(painter, ring, None, theme.colour("text"), 5 - inset)

    def _paint_caption(self, painter: QPainter) -> None:
        main: Colour = "ink" if self.look == "primary" else "dim" if self.look == "flat" else "text"
        faint: Colour = "ink" if self.look == "primary" else "dim"
        icon, key, arrow = self._extras()
        line = self.rect().adjusted(self._padding(), 0, -self._padding(), 0)
        if self.details:
            line.setHeight(px(28))
        elif self.fits_caption and (spare := self.width() - self.sizeHint().width()) > 0:
            line.adjust(spare // 2, 0, -spare // 2, 0)
        if icon:
            painting.draw_icon(
                painter, QRect(line.left(), 0, px(16 if self.caption else 18), line.height()), self.icon_name, main
            )
        if arrow:
            painting.draw_icon(painter, QRect(line.right() - px(12), 0, px(15), line.height()), "chevron", faint)
        if key:
            painting.draw_text(painter, line.adjusted(0, 1, -arrow, 0), self.key, faint, SMALL, align=RIGHT)
        painting.draw_text(
            painter, line.adjusted(icon, 0, -key - arrow, 0), self.caption, main, self._size, self._bold()
        )
        for number, detail in enumerate(self.details):
            place = QRect(line.left(), px(25) + number * px(17), line.width(), px(17))
            painting.draw_text(painter, place, detail, faint, SMALL)


def transient_menu(parent: QWidget) -> QMenu:
    """A menu for one showing."""
    menu = QMenu(parent.window())
    menu.setToolTipsVisible(True)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu
