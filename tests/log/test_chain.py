import json

from ripple_cli.engine.shuffle import shuffled
from ripple_cli.log.chain import Chain
from tests.forging import read_log, rehashed, short_logs, text_of
from tests.playing import saved_game


def test_the_check_values_of_the_chain():
    chain = Chain()
    assert chain.line({"type": "example", "name": "Zo\u00eb"}) == (
        '{"n":1,"type":"example","name":"Zo\\u00eb","hash":"5796425478c9b223387c549c07abf254"}'
    )
    second = json.loads(chain.line({"type": "example", "scores": [4, -16]}))
    assert second["hash"] == "6d1625560f091e1751911ff63f277bfd"


def test_the_check_value_of_the_shuffle():
    cards = shuffled(map(str, range(1, 13)), "42", 1, 0)
    assert " ".join(cards) == "12 7 5 10 1 9 6 11 3 4 8 2"


def test_the_standard_library_gives_the_same_hashes():
    for events in short_logs().values():
        assert rehashed(events) == events


def test_a_log_is_ascii_with_n_and_type_first_and_the_hash_last(tmp_path):
    names = ('Zo\u00eb "Z" \\', "\U0001f600\u5c0f\u660e")
    path = saved_game(tmp_path / "a.log", "golf-4", names, seed="\x00\x1f\n\u2028")
    events = read_log(path)
    assert path.read_bytes() == text_of(rehashed(events)).encode("ascii")
    assert {(*list(event)[:2], list(event)[-1]) for event in events} == {("n", "type", "hash")}
