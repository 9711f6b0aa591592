"""The stock family's voice."""

from ripple_cli.ui.stock import drawing, manual, speech, story, typed, working
from ripple_cli.ui.voice import Voice

VOICE = Voice(
    has_secrets=lambda rules: True,
    tell_turn=story.tell_turn,
    tell_deal=story.tell_deal,
    tell_ending=story.tell_ending,
    read_move=typed.read_move,
    options=typed.options,
    typing_help=typed.typing_help,
    draw=drawing.draw,
    say=speech.say,
    draw_score=working.draw_score,
    say_score=working.say_score,
    explain=manual.explain,
)
