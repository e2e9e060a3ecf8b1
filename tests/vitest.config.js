export default { test: { testTimeout: 120_000, expect: { poll: { timeout: 30_000 } } } };
