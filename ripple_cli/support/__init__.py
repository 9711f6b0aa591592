"""What every layer needs: errors, text, names, files and the terminal."""
