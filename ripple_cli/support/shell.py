"""Words of a command that can be pasted into the person's shell."""

import os
import re
import shlex


def shell_word(text: str) -> str:
    """The text as one word, quoted only if it must be."""
    return windows_word(text) if os.name == "nt" else shlex.quote(text)


def windows_word(text: str) -> str:
    """Double quotes suit both of Windows' shells, unless PowerShell would look inside them."""
    if re.fullmatch(r"[\w./\\:+=-]+", text):
        return text
    if re.search('[$`"\u201c\u201d\u201e]', text):
        return "'" + re.sub("['\u2018\u2019\u201a\u201b]", r"\g<0>\g<0>", text) + "'"
    return f'"{text}"'
