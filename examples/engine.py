"""Many Battleship games at once, as NumPy arrays, over `battleship env`."""

import json
import shutil
import subprocess

import numpy as np

UNTRIED, MISS, HIT, SUNK, CHOSEN = range(5)


class Games:
    """`boards[game, square]` is what is known of each hidden fleet. A game that ends starts again."""

    def __init__(self, count=1, rules=None, opponent=None):
        command = [shutil.which("battleship") or "battleship", "env", "--seed", "unseeded"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        settings = {"games": count, "rules": rules, "opponent": opponent}
        self.settings = {key: value for key, value in settings.items() if value is not None}
        try:
            self.reset()
        except ValueError:
            self.close()
            raise

    def ask(self, message):
        print(json.dumps(message), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply

    def reset(self, seed=0):
        ready = self.ask({"type": "reset", "seed": str(seed), **self.settings})
        self.rules = ready["rules"]
        self.boards = np.zeros((ready["games"], self.rules["rows"] * self.rules["cols"]), np.int8)

    def step(self, squares):
        """Takes a square for each game. Returns the answers, as rows of game, square, outcome and
        ship, and the games that ended, each with its last board."""
        reply = self.ask({"type": "step", "squares": squares.tolist()})
        self.boards[np.arange(len(squares)), squares] = CHOSEN
        answers = np.array(reply["answers"], int).reshape(-1, 4)
        self.boards[answers[:, 0], answers[:, 1]] = MISS + answers[:, 2]
        self.boards[reply["wrecks"][0::2], reply["wrecks"][1::2]] = SUNK
        for end in reply["ended"]:
            end["board"] = self.boards[end["game"]].copy()
            self.boards[end["game"]] = UNTRIED
        return answers, reply["ended"]

    def close(self):
        # Closing its input isn't enough: a forked worker may hold a copy of that pipe.
        self.process.kill()
        self.process.stdin.close()
        self.process.stdout.close()
        self.process.wait()
