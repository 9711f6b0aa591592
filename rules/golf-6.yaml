# Six-card Golf. The other Golfs extend this file.
name: golf-6
about: Six-card Golf, where pairs cancel and going out ends the round at once
family: grid

players: {min: 2, max: 8}
deck: {A: 4, 2: 4, 3: 4, 4: 4, 5: 4, 6: 4, 7: 4, 8: 4, 9: 4, 10: 4, J: 4, Q: 4, K: 4}
decks: {2: 1, 5: 2}        # one pack from two players, two from five

columns: 3
flips: 2
peek: false

discard_piles: shared
taken_discard: must_swap
swaps: face_up
flip_after_discard: false
ripple: none
ripple_after: any_swap     # matters only if ripples are turned on

# Every other card scores the number that it shows.
points: {A: 1, 2: -2, J: 10, Q: 10, K: 0}
pair: 0
blocks: {}

round_end: at_once         # nobody gets a last turn
turn_limit: 100
end: {rounds: 9}
