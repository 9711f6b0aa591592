# Skip-Bo. This file gives every setting of the stock family.
# To make your own version: ripple rules new ours.yaml --from skipbo
name: skipbo
about: Build piles from 1 to 12, and be first to empty your stock
family: stock

players: {min: 2, max: 6}
deck: {1: 12, 2: 12, 3: 12, 4: 12, 5: 12, 6: 12, 7: 12, 8: 12, 9: 12, 10: 12, 11: 12, 12: 12, SB: 18}
decks: 1

stock: {2: 30, 5: 20}      # 30 cards from two players, 20 from five
hand: 5
build_piles: 4
build: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
wild: [SB]
discard_piles: 4

starts: cut                # or highest_stock
full_piles: set_aside      # or shuffled_in
out_of_cards: play_on      # or end_round
blocked_winner: fewest_cards  # or nobody

teams: false
penalty: 0                 # cards for talking; 0 is no penalty

win_points: 25
card_points: 5             # for each card left in opponents' stocks

turn_limit: 500            # turns a player
end: {rounds: 1}           # or {reach: [500]}

# Rulings, where published rules are silent or disagree. A house file that changes a
# setting drops the note about it.
notes:
  blocked_winner: A blocked round goes to the fewest stock cards, instead of being drawn.
