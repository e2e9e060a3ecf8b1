import { availableParallelism } from "node:os";
import { BaseSequencer } from "vitest/node";

/** Vitest starts the largest files first. These are small but slow, and would leave cores idle at the end. */
const SLOW_FILES = /(checkout|install|manual|tuning|redis)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOW_FILES.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default {
  test: {
    // These tests spend much of their time waiting for processes, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
};
