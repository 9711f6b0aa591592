"""What every card game shares: cards, the shuffle, moves, events and the run of rounds."""
