import { arenaWorker } from "@flotilla/arena";
import { serveBlocks } from "@flotilla/batch";

export default serveBlocks(arenaWorker);
