"""Drawing text, tags and icons, for the widgets that paint themselves."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from keeper_screen import bundled
from keeper_screen.ui import theme
from keeper_screen.ui.theme import Colour, Tone, px
from keeper_screen.ui.theme import text_width as text_width

Draw = Callable[[QPainter], None]
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SMALL = 12

_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
_ELIDE = Qt.TextElideMode.ElideRight
_SMOOTH = QPainter.RenderHint.Antialiasing
_CLEAR = QColor(0, 0, 0, 0)
_KEPT_AREA = 4_000_000  # before scaling: four screens of 1366x768

_kept_area = 0


class Tag(NamedTuple):
    """A word on a coloured pill. `why` explains it."""

    text: str
    tone: Tone = "dim"
    why: str = ""


def picture(
    looks: Hashable, width: int, height: int, scale: float, draw: Draw, ground: Colour | None = None
) -> QPixmap:
    """What `draw` draws, kept for the next time: copying is thirty times as fast. `looks` is all that it depends on."""
    global _kept_area
    key, kept = (looks, width, height, scale), theme.pictures
    made = kept.pop(key, None)
    if made is None:
        _kept_area = (_kept_area if kept else 0) + width * height
        while kept and _kept_area > _KEPT_AREA:
            oldest = next(iter(kept))
            _kept_area -= oldest[1] * oldest[2]
            del kept[oldest]
        made = QPixmap(max(1, ceil(width * scale)), max(1, ceil(height * scale)))
        made.setDevicePixelRatio(scale)
        made.fill(theme.colour(ground) if ground else _CLEAR)
        with QPainter(made) as painter:
            draw(painter)
    kept[key] = made
    return made


def paint_kept(widget: QWidget, looks: Hashable, draw: Draw) -> None:
    """The whole of a paint event, through `picture`."""
    face = picture(looks, widget.width(), widget.height(), widget.devicePixelRatio(), draw)
    with QPainter(widget) as painter:
        painter.drawPixmap(0, 0, face)


def draw_text(
    painter: QPainter,
    rect: QRect,
    text: str,
    colour: Colour = "text",
    size: int = 14,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, shortened with an ellipsis if it must be."""
    if not text:
        return
    painter.setFont(theme.font(size, bold))
    painter.setPen(theme.colour(colour))
    # Placed by hand: given a rectangle, Qt lays the text out as a paragraph, which takes three times as long.
    metrics, room = theme.metrics(size, bold), rect.width()
    if text_width(text, size, bold) > room + 2:
        text = metrics.elidedText(text, _ELIDE, room + 1)
    indent = 0 if align is LEFT else int((room + 1 - text_width(text, size, bold)) * _share_of_room(align))
    painter.drawText(rect.x() + indent, rect.y() + (rect.height() - metrics.height() + 1) // 2 + metrics.ascent(), text)


@cache
def _share_of_room(align: Qt.AlignmentFlag) -> float:
    return 1 if align & Qt.AlignmentFlag.AlignRight else 0.5 if align & Qt.AlignmentFlag.AlignHCenter else 0


def draw_box(
    painter: QPainter, rect: QRect, fill: QColor | None, outline: QColor | None = None, radius: float = 5
) -> None:
    painter.setRenderHint(_SMOOTH)
    painter.setBrush(_NO_BRUSH if fill is None else fill)
    if outline is None:
        painter.setPen(_NO_PEN)
        painter.drawRoundedRect(rect, radius, radius)
    else:
        painter.setPen(outline)
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def tag_height() -> int:
    return px(19)


def tag_width(tag: Tag) -> int:
    return text_width(tag.text, SMALL) + px(13)


def draw_tag(painter: QPainter, rect: QRect, tag: Tag) -> None:
    width, height = rect.width(), rect.height()

    def draw(painter: QPainter) -> None:
        draw_box(painter, QRect(0, 0, width, height), theme.tint(tag.tone), radius=height / 2)
        draw_text(painter, QRect(px(5), 0, width - 2 * px(5), height), tag.text, tag.tone, SMALL, align=CENTRE)

    _draw_kept(painter, rect, ("tag", tag.text, tag.tone), draw)


def draw_tags(painter: QPainter, rect: QRect, tags: Sequence[Tag]) -> None:
    """In one line. Those that do not fit are counted, as `+2`."""
    x, top = rect.left(), rect.top() + (rect.height() - tag_height()) // 2
    for index, tag in enumerate(tags):
        left, room = len(tags) - index, rect.right() + 1 - x
        spare = tag_width(Tag(f"+{left - 1}")) + px(4) if left > 1 else 0
        if index and tag_width(tag) + spare > room:
            tag, spare = Tag(f"+{left}"), 0
        width = min(tag_width(tag), room - spare)
        if width > px(14):
            draw_tag(painter, QRect(x, top, width, tag_height()), tag)
        if not spare:
            return
        x += width + px(4)


def draw_icon(painter: QPainter, rect: QRect, name: str, colour: Colour = "text") -> None:
    """One of `resources/icons`, in the middle of `rect`. Drawn from its outline, so it is sharp at any scale."""
    width, height, side = rect.width(), rect.height(), px(15)

    def draw(painter: QPainter) -> None:
        square = QRectF((width - side) / 2, (height - side) / 2, side, side)
        _icon(name, theme.colour(colour).name()).render(painter, square)

    _draw_kept(painter, rect, ("icon", name, colour), draw)


def _draw_kept(painter: QPainter, rect: QRect, looks: Hashable, draw: Draw) -> None:
    scale = painter.device().devicePixelRatio()
    painter.drawPixmap(rect.x(), rect.y(), picture(looks, rect.width(), rect.height(), scale, draw))


@cache
def _icon(name: str, colour: str) -> QSvgRenderer:
    drawing = (bundled.RESOURCES / "icons" / f"{name}.svg").read_bytes()
    return QSvgRenderer(QByteArray(drawing.replace(b"currentColor", colour.encode())))
