raise SystemExit("not finished")
