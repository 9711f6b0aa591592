# Ripple with a Skip-Bo deck. Whatever is not set here is as in ripple.yaml.
extends: ripple
name: ripple-skipbo
about: Ripple with a Skip-Bo deck, where only a pair starts a ripple

players: {min: 2, max: 10}
# deck, points and blocks merge key by key, and null removes a key.
deck: {A: null, J: null, Q: null, K: null, JK: null,
       1: 12, 2: 12, 3: 12, 4: 12, 5: 12, 6: 12, 7: 12, 8: 12, 9: 12, 10: 12, 11: 12, 12: 12, SB: 18}
decks: {2: 1, 6: 2}        # one deck from two players, two from six

taken_discard: may_discard
ripple: column             # only above or below the matching card
ripple_after: pair

points: {7: 0, 11: 0, SB: 0}
blocks: {2: -20, 3: -30, 4: -40, 5: -50}

end: {rounds: 5}           # agree on another number with --rounds

notes:
  taken_discard: A card taken from a discard pile may be discarded again.
  blocks: The pairs of a block must touch and be of one rank. Five columns score -50.
