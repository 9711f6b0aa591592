"""A game in motion: the API's Game, the host and its seats, timelines and saves."""
