# Four-card Golf. Whatever is not set here is as in golf-6.yaml.
extends: golf-6
name: golf-4
about: Four-card Golf, played face down until someone knocks

decks: 1
columns: 2
flips: 0
peek: true                 # each player sees their own bottom row
swaps: face_down

points: {2: null}          # null removes a key, so a 2 scores 2 again
pair: usual                # pairs do not cancel

round_end: knock
