import hashlib
import pickle
import random
import sys
from pathlib import Path

import pytest

from ripple_cli import Game, RippleError, make_bot, make_env
from ripple_cli.rl.features import features
from tests.playing import PRESETS, play_randomly

HOUSE_RULES = [
    "extends: ripple\ncolumns: 2\nflips: column\nround_end: knock\nflip_after_discard: true",
    "extends: skipbo-teams\nstock: 3\nhand: 2\nbuild_piles: 6\ndiscard_piles: 1",
    "extends: golf-9\nflip_as_turn: true\nflips: column\nhandicap: {1: -5}\ndeck: {-5: 4}",
    "extends: skipbo\nmust_play: [1]\nwild_not_for: [2]\ndiscard_wilds: no\nhandicap: {2: -9}",
]


# Digests of what the first release's environment showed, along the same moves.
RELEASED = {
    "ripple": "736c3cd35216",
    "golf-4": "d44e2847b62e",
    "golf-8": "2f9df4ad6330",
    "skipbo-teams": "476cf0a3912c",
}


@pytest.fixture
def pettingzoo():
    return pytest.importorskip("pettingzoo.test")


def rules_file(text):
    Path("house.yaml").write_text(f"{text}\nname: house\nturn_limit: 6\n")
    return "house.yaml"


def legal_actions(observation):
    return observation["action_mask"].nonzero()[0]


# PettingZoo warns of every masked observation but those of its own games, which it lists by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("text", [f"extends: {name}" for name in PRESETS] + HOUSE_RULES)
def test_any_rules_pass_pettingzoos_own_checks(pettingzoo, text):
    rules = rules_file(text)
    pettingzoo.api_test(make_env(rules, rounds=1), num_cycles=20)
    pettingzoo.seed_test(lambda: make_env(rules, rounds=1), num_cycles=10)


@pytest.mark.parametrize("text", [f"extends: {name}" for name in PRESETS] + HOUSE_RULES)
def test_the_mask_is_exactly_the_legal_moves_of_the_game_with_that_seed(pettingzoo, text):
    rules, chance = rules_file(text), random.Random(1)
    env, game = make_env(rules, rounds=1), Game(rules, seed=7, rounds=1)
    env.reset(seed=7)
    while not game.over:
        agent = env.agent_selection
        assert agent == f"player_{game.seat}"
        actions = legal_actions(env.observe(agent))
        assert {env.moves(agent)[action] for action in actions} == set(game.legal_moves())
        action = chance.choice(actions)
        env.step(action)
        game.play(env.moves(agent)[action])
    assert all(env.terminations.values())


@pytest.mark.parametrize(("rules", "sign"), [("golf-6", -1), ("skipbo-short", 1)])
def test_rewards_add_up_to_the_margin_over_the_rival(pettingzoo, rules, sign):
    env, bot = make_env(rules, players=2, rounds=2), make_bot("easy")
    env.reset(seed=3)
    earned = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        _, reward, over, _, _ = env.last(observe=False)
        earned[agent] += reward
        env.step(None if over else env.moves(agent).index(bot.choose(env.view(agent))))
    first, second = env.view("player_1").totals
    assert first != second
    assert earned == {"player_1": sign * (first - second), "player_2": sign * (second - first)}


@pytest.mark.parametrize("rules", ["golf-4", "skipbo"])
def test_an_observation_owes_nothing_to_hidden_cards(rules):
    game = play_randomly(Game(rules, 2, seed=1), moves=5)
    twin = game.view(1).sample(2)
    assert features(twin.view(1)) == features(game.view(1))
    assert features(twin.view(2)) != features(game.view(2))


@pytest.mark.parametrize("preset", RELEASED)
def test_a_trained_policy_still_gets_the_observations_that_it_learnt_from(pettingzoo, preset):
    env, chance, seen = make_env(preset, rounds=2), random.Random(1), hashlib.sha256()
    env.reset(seed=1)
    for _ in range(40):
        shown = env.observe(env.agent_selection)
        seen.update(shown["observation"].astype("<f4").tobytes() + shown["action_mask"].tobytes())
        actions = legal_actions(shown)
        env.step(actions[int(chance.random() * len(actions))])
        if any(env.terminations.values()):
            break
    assert seen.hexdigest()[:12] == RELEASED[preset]


def test_episodes_after_a_seeded_one_differ_from_it_but_follow_from_it(pettingzoo):
    def hands():
        env = make_env("skipbo")
        for seed in 5, None, None:
            env.reset(seed)
            yield env.view("player_1").table

    first, second = list(hands()), list(hands())
    assert first == second
    assert len(set(first)) == 3


def test_a_wrong_action_is_refused_and_changes_nothing(pettingzoo):
    env = make_env()
    with pytest.raises(RippleError, match=r"Call reset\(\) first"):
        env.step(0)
    with pytest.raises(RippleError, match=r"Call reset\(\) first"):
        env.last()
    env.reset(seed=1)
    before = env.view("player_1")
    with pytest.raises(RippleError, match="The opening flips come first"):
        env.step(env.moves("player_1").index("draw"))
    for action in -1, 999, None, "draw":
        with pytest.raises(RippleError, match="An action is a number from 0 to 34"):
            env.step(action)
    assert env.view("player_1") == before
    for about_an_agent in env.action_space, env.observation_space, env.observe, env.moves:
        with pytest.raises(RippleError, match="The agents are player_1, "):
            about_an_agent("x")


def test_a_numpy_seed_is_the_same_seed_and_the_table_can_be_drawn(pettingzoo):
    import numpy as np

    env = make_env("skipbo", render_mode="ansi")
    env.reset(seed=np.int64(3))
    game = Game("skipbo", seed=3)

    assert env.view(env.agent_selection) == game.view(game.seat)
    assert f"{game.seat} {env.agent_selection}\nstock" in env.render()
    with pytest.raises(RippleError, match='"ansi" or None'):
        make_env(render_mode="human")


def test_a_pickled_environment_goes_its_own_way(pettingzoo):
    env = make_env()
    env.reset(seed=1)
    before, twin = env.view("player_1"), pickle.loads(pickle.dumps(env))
    assert twin.view("player_1") == before
    twin.step(legal_actions(twin.observe("player_1"))[0])

    assert env.view("player_1") == before != twin.view("player_1")


def test_without_the_extra_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "ripple_cli.rl.env", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(RippleError, match=r'pip install "\.\[rl\]"'):
        make_env()
