// A hider needs only `place`. This one stacks its ships against the right edge, on every other row.
export default {
  start: ({ rules }) => ({
    place: () =>
      rules.fleet.map((length, ship) => ({ row: 2 * ship, col: rules.cols - length, direction: "across" })),
  }),
};
