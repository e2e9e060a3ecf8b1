import { type Player, type Strategy, startPlayer } from "@flotilla/ai";
import {
  checked,
  isOnGrid,
  parseJson,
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

const gameMessage = v.object({
  rules: v.optional(rulesSchema("ignore"), {}),
  seed: v.optional(v.string(), ""),
});

interface GameInPlay {
  readonly player: Required<Player>;
  readonly view: {
    readonly rules: Rules;
    readonly shots: Shot[];
    pending: Square[];
    readonly incoming: Square[];
  };
}

/** The bot's end of the protocol. Returns a function that takes each line and gives the reply, if one is due. */
export function serveStrategy(strategy: Strategy, effort?: number): (line: string) => string | undefined {
  let memory: unknown;
  let game: GameInPlay | undefined;
  const inPlay = (): GameInPlay => {
    if (!game) throw new RuleError('A "game" message must come first.');
    return game;
  };

  const handlers: Record<string, (message: unknown) => unknown> = {
    match() {
      memory = undefined;
    },
    game(message) {
      const { rules, seed } = checked(gameMessage, message);
      const player = startPlayer(strategy, { rules, seed, memory, effort });
      game = { player, view: { rules, shots: [], pending: [], incoming: [] } };
    },
    place: () => ({ ships: inPlay().player.place() }),
    shoot() {
      const { player, view } = inPlay();
      if (view.shots.length + view.pending.length >= view.rules.rows * view.rules.cols) {
        throw new RuleError("There is no square left to fire at.");
      }
      const { row, col } = player.shoot(view);
      view.pending.push({ row, col });
      return { row, col };
    },
    result(message) {
      const { view } = inPlay();
      const { row, col, outcome, ship } = checked(shotSchema, message);
      const shot =
        outcome === "sunk" && ship !== undefined ? { row, col, outcome, ship } : { row, col, outcome };
      if (!isOnGrid(view.rules, shot) || (shot.ship ?? 0) >= view.rules.fleet.length) {
        throw new RuleError("That result doesn't fit the rules of this game.");
      }
      view.pending = view.pending.filter((square) => !sameSquare(square, shot));
      view.shots.push(shot);
    },
    incoming(message) {
      inPlay().view.incoming.push(checked(squareSchema, message));
    },
    end() {
      if (game && strategy.learn) memory = strategy.learn(memory, game.view);
      game = undefined;
    },
  };

  return (line) => {
    if (line.trim() === "") return undefined;
    const message = parseJson(line);
    const type = String((message as { type?: unknown } | null)?.type);
    const reply = Object.hasOwn(handlers, type) ? handlers[type](message) : undefined;
    return reply === undefined ? undefined : JSON.stringify(reply);
  };
}
