"""Battleship as a Gymnasium environment, with an action mask. Importing this registers Battleship-v0."""

import gymnasium as gym
import numpy as np
from engine import CHOSEN, UNTRIED, Games

# For untried, miss, hit, sunk and chosen.
MARKS = ".oX#?"
COLOURS = np.array([[30, 80, 130], [220, 230, 240], [240, 140, 40], [170, 30, 30], [120, 120, 120]], np.uint8)
PIXELS_A_SQUARE = 16


class BattleshipEnv(gym.Env):
    """An action is a square, numbered along the rows. One that was chosen already is wasted.

    Alone, every step costs 1. Against an opponent, a win pays 1 and a loss costs 1. An episode is
    truncated once it has wasted as many steps as the board has squares, which costs as much as a loss.
    """

    metadata = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": 4}

    def __init__(self, rules=None, opponent=None, render_mode=None):
        if render_mode not in [None, *self.metadata["render_modes"]]:
            raise ValueError(f"render_mode must be one of {self.metadata['render_modes']}.")
        self.render_mode = render_mode
        self.games = Games(1, rules, opponent)
        self.has_opponent = opponent is not None
        self.shape = (self.games.rules["rows"], self.games.rules["cols"])
        self.observation_space = gym.spaces.Box(UNTRIED, CHOSEN, self.shape, np.int8)
        self.action_space = gym.spaces.Discrete(self.games.boards.size)
        self.board = self.games.boards[0]
        self.wasted = 0

    def action_masks(self):
        return self.board == UNTRIED

    def observe(self, board):
        self.board = board
        if self.render_mode == "human":
            print(self.as_text())
        return board.reshape(self.shape).copy(), {"action_mask": self.action_masks().astype(np.int8)}

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.games.reset(self.np_random.integers(2**62))
        self.wasted = 0
        return self.observe(self.games.boards[0])

    def step(self, action):
        if not self.action_space.contains(action):
            raise ValueError(f"An action is a square from 0 to {self.action_space.n - 1}, not {action!r}.")
        is_wasted = self.games.boards[0, action] != UNTRIED
        self.wasted += int(is_wasted)
        ended = [] if is_wasted else self.games.step(np.array([action]))[1]
        truncated = bool(self.wasted >= self.action_space.n)
        observation, info = self.observe(ended[0]["board"] if ended else self.games.boards[0])
        if ended and self.has_opponent:
            reward = 1.0 if ended[0]["won"] else -1.0
        else:
            reward = -1.0 if truncated or not self.has_opponent else 0.0
        return observation, reward, bool(ended), truncated, info

    def as_text(self):
        return "".join(" ".join(MARKS[state] for state in row) + "\n" for row in self.board.reshape(self.shape))

    def render(self):
        if self.render_mode == "rgb_array":
            return COLOURS[self.board.reshape(self.shape)].repeat(PIXELS_A_SQUARE, 0).repeat(PIXELS_A_SQUARE, 1)
        return self.as_text() if self.render_mode == "ansi" else None

    def close(self):
        self.games.close()


gym.register("Battleship-v0", BattleshipEnv)
