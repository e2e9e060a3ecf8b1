// A strategy with two parameters. It hunts along every `step`th diagonal, and looks beside its last `recall` hits.
export default {
  start({ rules, params: { step = 2, recall = 17 } = {} }) {
    const squares = Array.from({ length: rules.rows * rules.cols }, (_, cell) => ({
      row: Math.floor(cell / rules.cols),
      col: cell % rules.cols,
    }));
    const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
    return {
      shoot({ shots, pending }) {
        const tried = new Set([...shots, ...pending].map(({ row, col }) => row * rules.cols + col));
        const untried = squares.filter((_, cell) => !tried.has(cell));
        const hits = shots.filter(({ outcome }) => outcome === "hit").slice(-recall);
        const besideHit = untried.find((square) => hits.some((hit) => distance(hit, square) === 1));
        return besideHit ?? untried.find(({ row, col }) => (row + col) % step === 0) ?? untried[0];
      },
    };
  },
};
