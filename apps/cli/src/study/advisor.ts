import { Prompter, print } from "@flotilla/command";
import {
  Chart,
  type ColumnBase,
  describeRules,
  type Position,
  parseSquare,
  RuleError,
  type Rules,
  type Shot,
  type Square,
  sameSquare,
  shipName,
  squareName,
} from "@flotilla/engine";
import { type Analysis, analyse, printAnalysis } from "./analysis.ts";

const ANSWER = /^(?:([a-z]\s*\d+)[\s,:]*)?(?:(m|miss)|(h|hit)|(?:sunk|sank|s)\s*(.*))$/;

/** Which ship afloat is meant by a length, a name, or nothing when that leaves no doubt. */
function sunkShip({ rules, shots }: Position, said: string): number {
  if (rules.feedback === "silent")
    throw new RuleError("Under these rules the only answers are hit and miss.");
  const { afloat } = new Chart(rules, shots);
  const ships = [...afloat.keys()].filter((ship) => afloat[ship]);
  const meant = ships.filter(
    (ship) => String(rules.fleet[ship]) === said || shipName(rules, ship).toLowerCase().startsWith(said),
  );
  if (new Set(meant.map((ship) => rules.fleet[ship])).size === 1) return meant[0];
  throw new RuleError(
    `Say which ship sank by its length, as in: sunk ${rules.fleet[ships[0]]}. Afloat: ${ships.map((ship) => rules.fleet[ship]).join(", ")}.`,
  );
}

function readShot(line: string, position: Position, suggested: Square, base: ColumnBase): Shot {
  const [matched, name, miss, hit, ship] = ANSWER.exec(line) ?? [];
  if (!matched)
    throw new RuleError(
      "Type miss, hit, or sunk and the ship's length. For another square put it first: B7 hit.",
    );
  const square = name ? parseSquare(name, position.rules, base) : suggested;
  if (position.shots.some((shot) => sameSquare(shot, square))) {
    throw new RuleError(
      `${squareName(square, base)} has been answered already. To change an answer, undo back to it.`,
    );
  }
  return miss || hit
    ? { ...square, outcome: miss ? "miss" : "hit" }
    : { ...square, outcome: "sunk", ship: sunkShip(position, ship) };
}

interface Step {
  readonly position: Position;
  readonly analysis: Analysis;
}

/** Suggests shots for a game on paper or in another program. An answer that can't be true is not taken. */
export function runAdvisor(rules: Rules, seed: string, base: ColumnBase): Promise<void> {
  const stepAt = (shots: readonly Shot[]): Step => ({
    position: { rules, shots },
    analysis: analyse({ rules, shots }, seed, base),
  });
  const steps = [stepAt([])];
  const answers = rules.feedback === "named" ? "miss, hit, or sunk and the ship's length" : "miss or hit";
  print(`Advice for ${describeRules(rules)}.`);
  print(
    `Fire the shot suggested, and type the answer: ${answers}.\nFor another square put it first, as in B7 hit. You can also type undo or quit.`,
  );

  return Prompter.during(async (prompter) => {
    for (let goesOn = true; goesOn; ) {
      const { position, analysis } = steps[steps.length - 1];
      print();
      printAnalysis(position, analysis, base);
      const { best } = analysis;
      if (!best) return;
      goesOn = await prompter.askUntil(`Shot ${steps.length}, ${squareName(best, base)}: `, (typed) => {
        const line = typed.trim().toLowerCase();
        if (/^(q|quit|exit)$/.test(line)) return false;
        if (!/^(u|undo)$/.test(line))
          steps.push(stepAt([...position.shots, readShot(line, position, best, base)]));
        else if (steps.length > 1) steps.pop();
        else throw new RuleError("There is nothing to undo.");
        return true;
      });
    }
  });
}
