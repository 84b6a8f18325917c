import { defineConfig } from 'vitest/config';

// The time limits only catch a hang: speed is the benchmarks' business.
export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['src/**/*.test.{ts,tsx}'], testTimeout: 120_000, hookTimeout: 120_000 } },
      { test: { name: 'e2e', include: ['e2e/**/*.test.ts'], testTimeout: 600_000, hookTimeout: 300_000 } },
    ],
  },
});
