// A strategy module: no protocol, only a choice of square. Its fleet is placed at random for it.
export default {
  start({ rules }) {
    const squares = Array.from({ length: rules.rows * rules.cols }, (_, cell) => ({
      row: Math.floor(cell / rules.cols),
      col: cell % rules.cols,
    }));
    const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
    return {
      shoot({ shots, pending }) {
        const tried = [...shots, ...pending];
        const untried = squares.filter((square) => tried.every((shot) => distance(shot, square) > 0));
        const hits = shots.filter(({ outcome }) => outcome === "hit");
        const besideHit = untried.find((square) => hits.some((hit) => distance(hit, square) === 1));
        return besideHit ?? untried.find(({ row, col }) => (row + col) % 2 === 0) ?? untried[0];
      },
    };
  },
};
