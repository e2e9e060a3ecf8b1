"""A Battleship bot: a checkerboard hunt, then the neighbours of each hit."""

import json
import random
import sys


def reply(message):
    print(json.dumps(message), flush=True)


def place(rules, rng):
    """Redraws the whole fleet until no ship clashes with another."""
    margin = 0 if rules["touching"] else 1
    for _ in range(1_000_000):
        ships, blocked = [], set()
        for length in rules["fleet"]:
            direction = rng.choice(["across", "down"])
            height, width = (1, length) if direction == "across" else (length, 1)
            row, col = rng.randrange(rules["rows"]), rng.randrange(rules["cols"])
            squares = {(row + r, col + c) for r in range(height) for c in range(width)}
            if row + height > rules["rows"] or col + width > rules["cols"] or squares & blocked:
                break
            near = range(-margin, margin + 1)
            blocked |= {(r + down, c + right) for r, c in squares for down in near for right in near}
            ships.append({"row": row, "col": col, "direction": direction})
        else:
            return ships
    sys.exit("No layout was found.")


def main():
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "game":
            rules, rng = message["rules"], random.Random(message["seed"])
            untried = [(row, col) for row in range(rules["rows"]) for col in range(rules["cols"])]
            untried.sort(key=lambda square: (sum(square) % 2, rng.random()))
        elif message["type"] == "place":
            reply({"ships": place(rules, rng)})
        elif message["type"] == "shoot":
            row, col = untried.pop(0)
            reply({"row": row, "col": col})
        elif message["type"] == "result" and message["outcome"] == "hit":
            # A stable sort brings the hit's neighbours to the front, and keeps the rest in order.
            untried.sort(key=lambda s: abs(s[0] - message["row"]) + abs(s[1] - message["col"]) != 1)


if __name__ == "__main__":
    main()
