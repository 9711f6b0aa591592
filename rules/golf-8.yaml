# Eight-card Golf, in Bill Whitnack's version. Whatever is not set here is as in golf-6.yaml.
extends: golf-6
name: golf-8
about: Eight-card Golf, with jokers and blocks

deck: {JK: 2}              # added to each pack
decks: 2

columns: 4
flips: column              # at the start of each player's first turn
flip_after_discard: true

points: {2: null, JK: -5}  # null removes a key, so a 2 scores 2 again
blocks: {2: -10, 3: -20, 4: -30}

round_end: last_turns

notes:
  taken_discard: A card taken from a discard pile must be swapped in.
  blocks: Blocks of two, three and four columns score -10, -20 and -30.
