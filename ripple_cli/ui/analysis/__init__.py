"""The reports of `simulate` and `review`, and the bar that shows how far they have got."""
