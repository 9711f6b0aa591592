# Partners sit opposite each other. Whatever is not set here is as in skipbo.yaml.
extends: skipbo
name: skipbo-teams
about: Skip-Bo in pairs, with a penalty for talking

players: {min: 4, max: 6}  # with teams, only even numbers
teams: true
penalty: 2

notes:
  teams: Each partner scores the side's points in full. You discard only on your own piles.
  penalty: Penalty cards go under even an empty stock, whose new top is then turned up.
