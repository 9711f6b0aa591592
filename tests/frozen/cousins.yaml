# Every grid setting that 1.1.0 added.
extends: golf-9
name: cousins
deck: {0: 4, -5: 2}
matches: lines
pair_points: {K: -5}
blocks: {2: -15}
blocks_touch: false
finisher: {times: 2, add: 5, bonus: -3, ties: lose}
flip_as_turn: true
handicap: {1: -2}
take_backs: unseen
end: {rounds: 2, reach: [100]}
