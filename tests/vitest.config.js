// These tests spend much of their time waiting for processes, so they get a worker for every core.
export default { test: { maxWorkers: "100%", testTimeout: 120_000, expect: { poll: { timeout: 30_000 } } } };
