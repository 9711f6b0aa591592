"""Each family's voice."""

from importlib import import_module

from ripple_cli.engine.rules import Rules
from ripple_cli.ui.voice import Voice


def voice_of(rules: Rules) -> Voice:
    voice: Voice = import_module(f"ripple_cli.ui.{rules.family}.voice").VOICE
    return voice
