import pytest
from textual import _wait

from ripple_cli.ui.screen import held_key, play, presses


@pytest.fixture(autouse=True)
def _quick_fingers(monkeypatch):
    """The pilot need not wait for an idle CPU, and none of its keys counts as held down."""
    monkeypatch.setattr(_wait, "SLEEP_GRANULARITY", 0.0005)
    monkeypatch.setattr(held_key, "FIRST_REPEAT", 0)
    monkeypatch.setattr(play, "GLANCE", 0.002)
    monkeypatch.setattr(presses, "GLANCE", 0.002)
