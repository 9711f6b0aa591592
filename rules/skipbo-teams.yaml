# Partners sit opposite each other. Whatever is not set here is as in skipbo.yaml.
extends: skipbo
name: skipbo-teams
about: Skip-Bo in pairs, with a penalty for talking

players: {min: 4, max: 6}  # with teams, only even numbers
teams: true
penalty: 2

notes:
  penalty: A penalty may fall on any seat at any point of a turn, even one whose stock is empty.
