import json, sys

for line in sys.stdin:
    kind = json.loads(line)["type"]
    if kind == "game":
        squares = iter(range(100))
    elif kind == "place":
        print(json.dumps({"ships": [{"row": row, "col": 0, "direction": "across"} for row in range(5)]}))
    elif kind == "shoot":
        row, col = divmod(next(squares), 10)
        print(json.dumps({"row": row, "col": col}))
