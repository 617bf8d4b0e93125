"""Starting without the work that PySide does for nothing. docs/speed.md says what that saves.

Both short cuts lean on private parts, of Python's `enum` and of PySide. So each is taken only with the versions that
it has been tested with: any other starts the usual way, only slower.
"""

import builtins
import enum
import gc
import importlib.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

NEWEST_PYTHON = (3, 13)
TESTED_PYSIDE = (6, 12)
_SIGNATURES = "shibokensupport.signature"
# They word a TypeError, and write help texts and type stubs.
_SELDOM_USED = {"mapping", "errorhandler", "layout", "parser", "enum_sig", "pyi_generator", "tool"}


@contextmanager
def hurrying() -> Iterator[None]:
    """Import Qt and build the window inside it."""
    with making_to_keep(), _quick_enums():
        _import_pyside()
        yield


@contextmanager
def making_to_keep() -> Iterator[None]:
    """For many objects and no garbage. The collector would later search them all, and stall the table for 100 ms."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_on:
            gc.enable()


@contextmanager
def _quick_enums() -> Iterator[None]:
    """PySide makes some 3,000 enum members. Python checks each for cases that plain numbered names never are."""
    if sys.version_info[:2] > NEWEST_PYTHON:
        yield
        return
    maker: Any = enum.EnumType
    usual = maker._create_

    def create(*arguments: Any, **options: Any) -> Any:
        try:
            return quickly(*arguments, **options)
        except Exception:
            # An exception that reached PySide here would crash it.
            return usual(*arguments, **options)

    def quickly(base: Any, class_name: str, names: Any, **options: Any) -> Any:
        if base not in (enum.Enum, enum.IntEnum) or not _plain(names):
            return usual(base, class_name, names, **options)
        made = usual(base, class_name, names[:1], **options)
        for name, value in names[1:]:
            member = made._value2member_map_.get(value)
            if member is None:
                member = int.__new__(made, value) if base is enum.IntEnum else object.__new__(made)
                member._value_, member._name_, member.__objclass__ = value, name, made
                member._sort_order_ = len(made._member_names_)
                made._member_names_.append(name)
                made._value2member_map_[value] = member
            type.__setattr__(made, name, member)
            made._member_map_[name] = member
        return made

    maker._create_ = create
    try:
        yield
    finally:
        maker._create_ = usual


def _plain(names: Any) -> bool:
    return type(names) is list and all(
        type(pair) is tuple and pair[0][:1].isupper() and type(pair[1]) is int for pair in names
    )


def _import_pyside() -> None:
    usual = builtins.__import__

    def postponing(name: str, scope: Any = None, inner: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        if fromlist and name.startswith(_SIGNATURES) and sys.modules["shiboken6"].__version_info__[:2] == TESTED_PYSIDE:
            for part in _SELDOM_USED.intersection(fromlist):
                _postpone(f"{name}.{part}")
        return usual(name, scope, inner, fromlist, level)

    builtins.__import__ = postponing  # type: ignore[assignment]
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also drops PySide's own hook, which reads the source of every later import for `__feature__`.
        builtins.__import__ = usual


def _postpone(name: str) -> None:
    """The module runs when something in it is first wanted. importlib's LazyLoader would be woken by PySide at once."""
    spec = None if name in sys.modules else importlib.util.find_spec(name)
    if spec is None or spec.loader is None:
        return
    module, loader = importlib.util.module_from_spec(spec), spec.loader

    def wake(wanted: str) -> Any:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        del vars(module)["__getattr__"]
        # PySide has renamed it by now.
        spec.name = name
        loader.exec_module(module)
        return getattr(module, wanted)

    vars(module)["__getattr__"] = wake
    if name.endswith(".mapping"):
        # To word a TypeError, PySide's C++ takes this from the module's dictionary itself, and aborts without it.
        vars(module)["update_mapping"] = lambda: wake("update_mapping")()
    sys.modules[name] = module
