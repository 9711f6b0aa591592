# Round after round. Whatever is not set here is as in skipbo.yaml.
extends: skipbo
name: skipbo-series
about: Rounds of Skip-Bo until someone has 500 points

end: {reach: [500]}        # replaces the ending whole
