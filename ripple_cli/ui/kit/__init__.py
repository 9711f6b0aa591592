"""What a family's words and drawings are made with, and what it must supply."""
