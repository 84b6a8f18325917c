import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

// Unit tests share their worker's modules, so the games and the standard pack are loaded once and stay warm.
// A file that replaces a module cannot share them.
const mocking = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((name) => join('src', name))
  .filter((file) => /\.test\.tsx?$/.test(file) && readFileSync(file, 'utf8').includes('vi.mock('));

// The time limits only catch a hang: speed is the benchmarks' business.
const unit = { testTimeout: 120_000, hookTimeout: 120_000, experimental: { fsModuleCache: true } };

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      { test: { ...unit, name: 'unit', include: ['src/**/*.test.{ts,tsx}'], exclude: mocking, isolate: false } },
      { test: { ...unit, name: 'mocking', include: mocking } },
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
