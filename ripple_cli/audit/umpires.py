"""Earlier names, for callers that have yet to take `audit.referee` and `audit.sheet`."""

from ripple_cli.audit.inputs import GameInputs, SheetInputs

GameUmpire = GameInputs
SheetUmpire = SheetInputs
