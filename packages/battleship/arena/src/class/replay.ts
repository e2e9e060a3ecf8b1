import { cellOf, type GameRecord, replay, rowName, squareName, squaresOf } from "@flotilla/engine";
import type { Section } from "@flotilla/report";
import { range } from "d3-array";

// The page has no scripts, so stepping is done in CSS. Each shot is a hidden radio button, and the checked
// one sets --step. A square's mark is shown once --step reaches that shot's number, --at.

const STYLE = `
.replay input { position: fixed; opacity: 0; top: 0; }
.replay table { width: min(100%, 26rem); table-layout: fixed; }
.replay :is(th, td), .replay tr > :first-child { padding: 0; text-align: center; font-weight: 400; background: var(--paper); position: static; }
.replay td { border: 1px solid var(--line); font-size: 1.1rem; }
.replay td.ship { background: var(--line); }
.replay td span { display: block; opacity: clamp(0, var(--step) - var(--at) + 1, 1); box-shadow: inset 0 0 0 calc(3px * clamp(0, 1 + var(--at) - var(--step), 1)) #e69f00; }
.replay .step { display: none; flex-wrap: wrap; gap: 0.5rem; margin: 0.5rem 0; }
.replay .step b { flex-basis: 100%; }
.replay label { padding: 0.6rem 0.9rem; border: 1px solid var(--quiet); border-radius: 0.3rem; cursor: pointer; user-select: none; }
.replay input:checked + .step { display: flex; }
.replay input:focus-visible + .step b { outline: 2px solid var(--ink); }`;

/** A game that can be stepped through, by its buttons or the arrow keys. It holds no text that a bot wrote. */
export function replaySection(record: GameRecord): Section {
  const { rules, layouts } = record;
  const shots = replay(record).shotsBy(0);
  const ships = new Set(
    layouts[1].flatMap((ship, index) =>
      squaresOf(ship, rules.fleet[index]).map((square) => cellOf(rules, square)),
    ),
  );
  const stepAt = new Map(shots.map((shot, index) => [cellOf(rules, shot), index + 1]));

  const cell = (index: number): string => {
    const mark = stepAt.has(index)
      ? `<span style="--at:${stepAt.get(index)}">${ships.has(index) ? "✕" : "○"}</span>`
      : "&nbsp;";
    return `<td${ships.has(index) ? ' class="ship"' : ""}>${mark}</td>`;
  };
  const rows = range(rules.rows).map(
    (row) =>
      `<tr><th>${rowName(row)}</th>${range(rules.cols)
        .map((col) => cell(row * rules.cols + col))
        .join("")}</tr>`,
  );
  const steps = shots.map((shot, index) => {
    const buttons = Object.entries({
      First: 1,
      Back: Math.max(1, index),
      Next: Math.min(shots.length, index + 2),
      Last: shots.length,
    });
    const words = `Shot ${index + 1} of ${shots.length}: ${squareName(shot)}, ${shot.outcome}`;
    return (
      `<input type="radio" name="step" id="s${index + 1}" aria-label="${words}"${index === 0 ? " checked" : ""}>` +
      `<div class="step"><b>${words}</b>${buttons.map(([name, to]) => `<label for="s${to}">${name}</label>`).join("")}</div>`
    );
  });
  const rulesBySteps = shots.map((_, index) => `#s${index + 1}:checked ~ table { --step: ${index + 1}; }`);
  const head = `<tr><th></th>${range(rules.cols)
    .map((col) => `<th>${col}</th>`)
    .join("")}</tr>`;
  return {
    heading: "A practice game, shot by shot",
    text: `${record.fault ? "Your bot forfeited this game." : "This is a typical game of yours."} Shaded squares are the hidden ships.`,
    html: `<style>${STYLE}\n${rulesBySteps.join("\n")}</style><div class="replay">${steps.join("\n")}<table aria-hidden="true">${head}${rows.join("")}</table></div>`,
  };
}
