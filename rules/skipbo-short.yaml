# A quick game. Whatever is not set here is as in skipbo.yaml.
extends: skipbo
name: skipbo-short
about: Skip-Bo with stocks of ten cards

stock: 10
