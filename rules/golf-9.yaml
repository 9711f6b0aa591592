# Nine-card Golf. Whatever is not set here is as in golf-6.yaml.
extends: golf-6
name: golf-9
about: Nine-card Golf, where three alike in a column cancel

decks: 2

rows: 3
flips: 3

round_end: last_turns
