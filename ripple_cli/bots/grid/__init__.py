"""How the careful bots play Ripple and Golf."""
