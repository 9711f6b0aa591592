"""Each family's words, keys and drawings. Front ends reach them only through a registry."""
