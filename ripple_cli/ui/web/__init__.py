"""What a browser shows. Python draws, and the scripts only put the drawings on the page."""
