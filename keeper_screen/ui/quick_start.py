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
from contextlib import contextmanager, suppress
from typing import Any

NEWEST_PYTHON = (3, 13)
TESTED_PYSIDE = (6, 12)
_BASES = (enum.Enum, enum.IntEnum, enum.Flag, enum.IntFlag)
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
    """PySide makes 200 enums with 3,000 members. Python checks each for cases that plain numbered names never are."""
    if sys.version_info[:2] > NEWEST_PYTHON:
        yield
        return
    maker: Any = enum.EnumType
    usual = maker._create_

    def create(base: Any, class_name: str, names: Any, **options: Any) -> Any:
        # An exception that reached PySide here would crash it.
        with suppress(Exception):
            if base in _BASES and _plain(names):
                simply = vars(enum)["_simple_enum"](base, boundary=options.get("boundary"))
                # A flag's members make its masks, so they go in together.
                first = len(names) if issubclass(base, enum.Flag) else 1
                return _with_members(simply(type(class_name, (), dict(names[:first]))), names[first:])
        return usual(base, class_name, names, **options)

    maker._create_ = create
    try:
        yield
    finally:
        maker._create_ = usual


def _with_members(kind: Any, names: list[tuple[str, int]]) -> Any:
    by_value, by_name, in_order = kind._value2member_map_, kind._member_map_, kind._member_names_
    numeric = issubclass(kind, int)
    for name, value in names:
        if value not in by_value:
            member = by_value[value] = int.__new__(kind, value) if numeric else object.__new__(kind)
            member._value_, member._name_, member.__objclass__, member._sort_order_ = value, name, kind, len(in_order)
            in_order.append(name)
        by_name[name] = by_value[value]
    # Last, since each change to a class makes Python forget what it has looked up in it.
    for name, _ in names:
        type.__setattr__(kind, name, by_name[name])
    return kind


def _plain(names: Any) -> bool:
    return type(names) is list and all(type(value) is int for _, value in names)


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
