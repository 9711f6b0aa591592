import pytest

from ripple_cli.support.shell import windows_word


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("games\\game-2.log", "games\\game-2.log"),
        ("Ann&Ben.log", '"Ann&Ben.log"'),
        ("Gran's game", '"Gran\'s game"'),
        ("Gran's $5", "'Gran''s $5'"),
    ],
)
def test_a_word_is_quoted_as_windows_shells_need(text, word):
    assert windows_word(text) == word
