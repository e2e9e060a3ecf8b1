"""Hunts on a checkerboard, and tries the neighbours of each hit first."""

import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "game":
        rules = message["rules"]
        untried = [(row, col) for row in range(rules["rows"]) for col in range(rules["cols"])]
        untried.sort(key=lambda square: sum(square) % 2)
    elif message["type"] == "shoot":
        row, col = untried.pop(0)
        print(json.dumps({"row": row, "col": col}), flush=True)
    elif message["type"] == "result" and message["outcome"] == "hit":
        untried.sort(key=lambda s: abs(s[0] - message["row"]) + abs(s[1] - message["col"]) != 1)
