"""Each family's words, keys and drawings. `registry` is the only way to them."""
