"""Words that all front ends share, for any family."""
