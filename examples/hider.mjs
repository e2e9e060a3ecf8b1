// A hider needs only `place`. This one is for the classic fleet, and keeps to the rim, which is searched last.
export default {
  start: () => ({
    place: () => [
      { row: 0, col: 0, direction: "across" },
      { row: 0, col: 9, direction: "down" },
      { row: 7, col: 0, direction: "down" },
      { row: 9, col: 3, direction: "across" },
      { row: 9, col: 8, direction: "across" },
    ],
  }),
};
