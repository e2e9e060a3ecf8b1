import { serveBlocks } from "@flotilla/batch/threads";
import { batchSimulator, type Matchup } from "@flotilla/fleet";

export default serveBlocks(({ matchup, seed }: { matchup: Matchup; seed: string }) => ({
  run: batchSimulator(matchup, seed),
}));
