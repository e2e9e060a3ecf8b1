import type { StrategyOptions } from "@flotilla/ai";
import {
  type AsyncPlayer,
  checked,
  isOnGrid,
  namesShip,
  parseJson,
  REVEALS,
  RuleError,
  type Rules,
  rulesSchema,
  type Shot,
  type Square,
  sameSquare,
  shotSchema,
  squareSchema,
} from "@flotilla/engine";
import * as v from "valibot";
import { paramSchema } from "../entrants/entrant.ts";
import { type AsyncStrategy, StrategyHost } from "../entrants/external-player.ts";

const gameMessage = v.object({
  rules: v.optional(rulesSchema("ignore"), {}),
  seed: v.optional(v.string(), ""),
  params: v.optional(v.record(v.string(), paramSchema)),
});

interface GameInPlay {
  readonly player: Required<AsyncPlayer>;
  readonly view: {
    readonly rules: Rules;
    readonly shots: Shot[];
    pending: Square[];
    readonly incoming: Square[];
  };
}

/** Parses a `result` message. Keys that don't apply under these rules are dropped, like unknown keys. */
function resultIn(message: unknown, rules: Rules): Shot {
  const { ship, squares, ...shot } = checked(shotSchema, message);
  const isNamed = ship !== undefined && (shot.outcome === "sunk" || namesShip(rules, shot.outcome));
  const shown = isNamed && REVEALS[rules.feedback].sunkSquares ? squares : undefined;
  if (
    ![shot, ...(shown ?? [])].every((square) => isOnGrid(rules, square)) ||
    (isNamed && ship >= rules.fleet.length)
  )
    throw new RuleError("That result doesn't fit the rules of this game.");
  return { ...shot, ...(isNamed && { ship }), ...(shown && { squares: shown }) };
}

/** Runs a strategy as a bot. Returns a function that takes each input line and returns any reply. */
export function serveStrategy(
  strategy: AsyncStrategy,
  options?: StrategyOptions,
): (line: string) => Promise<string | undefined> {
  const host = new StrategyHost(strategy, options);
  let game: GameInPlay | undefined;
  const inPlay = (): GameInPlay => {
    if (!game) throw new RuleError('A "game" message must come first.');
    return game;
  };
  const handlers: Record<string, (message: unknown) => unknown> = {
    match: () => host.startMatch(),
    game(message) {
      const { rules, seed, params } = checked(gameMessage, message);
      game = {
        player: host.startGame(rules, seed, params),
        view: { rules, shots: [], pending: [], incoming: [] },
      };
    },
    async place() {
      const layout = await inPlay().player.place();
      return { ships: layout.map((ship) => (ship.squares ? { squares: ship.squares } : ship)) };
    },
    async shoot() {
      const { player, view } = inPlay();
      if (view.shots.length + view.pending.length >= view.rules.rows * view.rules.cols) {
        throw new RuleError("There is no square left to fire at.");
      }
      const { row, col } = await player.shoot(view);
      view.pending.push({ row, col });
      return { row, col };
    },
    result(message) {
      const { view } = inPlay();
      const shot = resultIn(message, view.rules);
      view.pending = view.pending.filter((square) => !sameSquare(square, shot));
      view.shots.push(shot);
    },
    incoming(message) {
      inPlay().view.incoming.push(checked(squareSchema, message));
    },
    async end(message) {
      await game?.player.end(game.view, (message as { won?: unknown }).won === true);
      game = undefined;
    },
  };

  return async (line) => {
    if (line.trim() === "") return undefined;
    const message = parseJson(line);
    const type = String((message as { type?: unknown } | null)?.type);
    const reply = Object.hasOwn(handlers, type) ? await handlers[type](message) : undefined;
    return reply === undefined ? undefined : JSON.stringify(reply);
  };
}
