"""Learns how likely a square is to hold a ship, from the four beside it, and then plays as a bot.

    python3 learner.py train chances.npy
    battleship bench --strategies random --bot mine="python3 learner.py play chances.npy"
"""

import json
import random
import sys

import numpy as np
from bot import place
from engine import CHOSEN, MISS, UNTRIED, Games

STATES = CHOSEN + 1


def patterns(boards, rules):
    """For each square, its four neighbours' states as one number. The edge counts as a miss."""
    grid = boards.reshape(-1, rules["rows"], rules["cols"]).astype(int)
    grid = np.pad(grid, ((0, 0), (1, 1), (1, 1)), constant_values=MISS)
    sides = grid[:, :-2, 1:-1], grid[:, 2:, 1:-1], grid[:, 1:-1, :-2], grid[:, 1:-1, 2:]
    return sum(side * STATES**place for place, side in enumerate(sides)).reshape(boards.shape)


def likeliest(chances, seen, boards, rng):
    return np.where(boards == UNTRIED, chances[seen] + rng.random(boards.shape) / 50, -1).argmax(axis=1)


def train(path):
    games, rng = Games(256), np.random.default_rng(0)
    # Every pattern starts as one hit in one try, so each gets tried before it is given up.
    hits, tries = np.ones(STATES**4), np.ones(STATES**4)
    for _ in range(400):
        seen = patterns(games.boards, games.rules)
        answers, _ = games.step(likeliest(hits / tries, seen, games.boards, rng))
        fired_at = seen[answers[:, 0], answers[:, 1]]
        np.add.at(tries, fired_at, 1)
        np.add.at(hits, fired_at, answers[:, 2] > 0)
    games.close()
    np.save(path, hits / tries)


def play(path):
    chances = np.load(path)
    for message in map(json.loads, sys.stdin):
        if message["type"] == "game":
            rules, dice = message["rules"], random.Random(message["seed"])
            rng = np.random.default_rng(dice.getrandbits(64))
            board = np.zeros((1, rules["rows"] * rules["cols"]), np.int8)
        elif message["type"] == "place":
            print(json.dumps({"ships": place(rules, dice)}), flush=True)
        elif message["type"] == "shoot":
            square = int(likeliest(chances, patterns(board, rules), board, rng)[0])
            board[0, square] = CHOSEN
            print(json.dumps({"row": square // rules["cols"], "col": square % rules["cols"]}), flush=True)
        elif message["type"] == "result":
            outcome = ["miss", "hit", "sunk"].index(message["outcome"])
            board[0, message["row"] * rules["cols"] + message["col"]] = MISS + outcome


if __name__ == "__main__":
    {"train": train, "play": play}[sys.argv[1]](sys.argv[2])
