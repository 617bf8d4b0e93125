"""The short cuts change private things, so each is tried in a process of its own, beside one that starts as usual."""

import subprocess
import sys

EVERY_ENUM = """
    import enum
    from PySide6 import QtCore, QtGui, QtWidgets
    owners = [getattr(module, name) for module in (QtCore, QtGui, QtWidgets) for name in dir(module) if name[0] == "Q"]
    kinds = [kind for owner in owners if isinstance(owner, type) for _, kind in sorted(vars(owner).items())]
    kinds = [kind for kind in kinds if isinstance(kind, enum.EnumType)]
"""
HURRIED = "from keeper_screen.ui.quick_start import hurrying\nwith hurrying():" + EVERY_ENUM
USUAL = "if True:" + EVERY_ENUM
LOOK = """
import copy, gc, pickle
for kind in kinds:
    print(kind.__module__, kind.__qualname__, list(kind), kind.__members__)
    first = next(iter(kind.__members__.values()), None)
    for name, member in kind.__members__.items():
        assert kind(member.value) is kind[name] is getattr(kind, name) is member
        print(str(member), hash(member) == hash(kind[name]), bool(member))
        if isinstance(member, enum.Flag):
            print([(first | member).value, (first & member).value, (first & ~member).value, member in first])
        else:
            assert pickle.loads(pickle.dumps(member)) is copy.deepcopy(member) is member
    if issubclass(kind, enum.Flag) and kind.__members__:
        print(kind(0).value, kind(1 << 30).value)
for mistake in (
    lambda: QtCore.QSize("wide", "tall"),
    lambda: QtCore.QSize().setWidth(),
    lambda: QtCore.QObject(nonsense=1),
    lambda: QtGui.QColor().setRed(None),
    lambda: QtCore.QTimer.singleShot("soon", print),
):
    try:
        mistake()
    except (TypeError, AttributeError) as error:
        print(repr(error))
print(QtCore.QSize.setWidth.__doc__)
print(gc.isenabled())
"""


def printed(start):
    return subprocess.run([sys.executable, "-c", start + LOOK], capture_output=True, text=True, check=True).stdout


def test_enums_and_type_errors_are_as_they_would_have_been():
    usual = printed(USUAL)
    assert "Key_Space" in usual
    assert "Supported signatures" in usual
    assert printed(HURRIED) == usual
