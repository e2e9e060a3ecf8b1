"""Battleship as a Gymnasium environment, with an action mask."""

import gymnasium as gym
import numpy as np
from engine import CHOSEN, UNTRIED, Games


class BattleshipEnv(gym.Env):
    """An action is a square, numbered along the rows. One that was chosen already is wasted.

    Alone, every step costs 1. Against an opponent, a win pays 1 and a loss costs 1.
    """

    def __init__(self, rules=None, opponent=None):
        self.games = Games(1, rules, opponent)
        self.step_cost = 0.0 if opponent else 1.0
        self.shape = (self.games.rules["rows"], self.games.rules["cols"])
        self.observation_space = gym.spaces.Box(UNTRIED, CHOSEN, self.shape, np.int8)
        self.action_space = gym.spaces.Discrete(self.games.boards.size)

    def action_masks(self):
        return self.games.boards[0] == UNTRIED

    def observe(self, board):
        return board.reshape(self.shape).copy(), {"action_mask": (board == UNTRIED).astype(np.int8)}

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.games.reset(self.np_random.integers(2**62))
        return self.observe(self.games.boards[0])

    def step(self, action):
        ended = self.games.step(np.array([action]))[1] if self.action_masks()[action] else []
        observation, info = self.observe(ended[0]["board"] if ended else self.games.boards[0])
        reward = -self.step_cost
        if ended and not self.step_cost:
            reward = 1.0 if ended[0]["won"] else -1.0
        return observation, reward, bool(ended), False, info

    def close(self):
        self.games.close()
