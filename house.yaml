extends: golf-6
matches: anywhere