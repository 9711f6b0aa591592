# Ripple with ordinary playing cards. This file gives every setting of the grid family.
# To make your own version: ripple rules new ours.yaml --from ripple
name: ripple
about: Golf with chain reactions, played with two packs and jokers
family: grid

players: {min: 2, max: 8}
# Two 52-card packs and four jokers. Suits play no part.
deck: {A: 8, 2: 8, 3: 8, 4: 8, 5: 8, 6: 8, 7: 8, 8: 8, 9: 8, 10: 8, J: 8, Q: 8, K: 8, JK: 4}
decks: 1

columns: 5                 # two rows of five
flips: 3                   # before play; or "column"
peek: false                # true: see your own bottom row

discard_piles: personal    # or shared
taken_discard: must_swap   # or may_discard
swaps: face_up             # or face_down
flip_after_discard: false
ripple: anywhere           # or column, or none
ripple_after: any_swap     # or pair

# Every other card scores the number that it shows.
points: {A: 1, 7: 0, J: 0, Q: 10, K: 10, JK: 0}
pair: 0                    # or "usual", where pairs do not cancel
blocks: {2: -20, 3: -40, 4: -60, 5: -80}

round_end: last_turns      # or at_once, or knock
turn_limit: 100            # turns a player
end: {reach: [100, -100]}  # or {rounds: 9}

# Rulings, where published rules are silent or disagree. A house file that changes a
# setting drops the note about it.
notes:
  taken_discard: A card taken from a discard pile must be swapped in.
  ripple: A ripple may go to any face-down slot, not only to the matching card's column.
  blocks: A block of five columns scores -80, where the deck has the cards for one.
