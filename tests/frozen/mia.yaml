# Every stock setting that 1.1.0 added.
extends: skipbo-short
name: mia
handicap: {1: -5}
must_play: [1]
wild_not_for: [7]
discard_wilds: false
take_backs: none
