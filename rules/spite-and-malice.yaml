# The two-player ancestor of Skip-Bo, for two ordinary packs.
name: spite-and-malice
about: Skip-Bo's ancestor, for two players with ordinary cards
family: stock

players: {min: 2, max: 2}
deck: {A: 4, 2: 4, 3: 4, 4: 4, 5: 4, 6: 4, 7: 4, 8: 4, 9: 4, 10: 4, J: 4, Q: 4, K: 4}
decks: 2

stock: 20
hand: 5
build_piles: 3
build: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q]
wild: [K]
discard_piles: 4

starts: highest_stock      # aces are low, wild cards high, and seat 1 wins a tie
full_piles: shuffled_in    # with the draw pile, at once
out_of_cards: end_round
blocked_winner: nobody     # such a round is drawn

teams: false
penalty: 0

win_points: 0
card_points: 1

turn_limit: 500
end: {rounds: 1}
