"""How the careful bots play Skip-Bo and Spite and Malice."""
