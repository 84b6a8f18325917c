import { defineConfig } from 'vitest/config';

// The time limits only catch a hang: speed is the benchmarks' business.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['src/**/*.test.{ts,tsx}'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          experimental: { fsModuleCache: true },
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          exclude: ['e2e/install/**'],
          testTimeout: 600_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      { test: { name: 'install', include: ['e2e/install/*.test.ts'], testTimeout: 1_200_000, hookTimeout: 300_000 } },
    ],
  },
});
