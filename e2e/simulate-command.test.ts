import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';

const simulate = (args: string, input?: string) =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'simulate', ...args.split(' ')], { input, encoding: 'utf8' });

describe('prival simulate', () => {
  it('prints one JSON value, the same for the same seed', () => {
    const args = '--strategy idle --days 30 --runs 8 --seed 3 --json';
    const { status, stdout, stderr } = simulate(args);
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout).survival).toBeLessThan(0.5);
    expect(simulate(args).stdout).toBe(stdout);
  });

  it('gives the same report to the byte on several threads', () => {
    const args = '--strategy reckless --days 12 --runs 7 --seed 3 --json --progress';
    const [alone, shared] = [simulate(args), simulate(`${args} --jobs 2`)];
    expect(JSON.parse(alone.stdout).wandererDays).toBeGreaterThan(50);
    expect([shared.status, shared.stdout, shared.stderr]).toEqual([0, alone.stdout, alone.stderr]);
  });

  it("takes a Guide's pack and switches", () => {
    const feast = 'format: 1\nextends: standard\nname: { ru: Без голода, en: No hunger }\nrules: { dailyHunger: 0 }\n';
    const report = JSON.parse(simulate('--strategy idle --runs 8 --risk literal --pack - --json', feast).stdout);
    expect(report.options).toEqual({ risk: 'literal' });
    expect(report.deaths).not.toHaveProperty('hunger');
  });

  it('reports to a person in Russian, with progress kept apart', () => {
    const { stdout, stderr } = simulate('--days 5 --runs 2 --lang ru');
    expect(stdout).toContain('2 партии по 5 дней');
    expect(stdout).toContain('Ни разу не погибли: 100%');
    expect(stdout.replace('careful', '')).not.toMatch(/[a-z]/i);
    expect(stderr).toBe('Сыграно партий: 1 из 2\nСыграно партий: 2 из 2\n');
  });

  it.each(['--days 0', '--runs 1e9', '--runs 2.5', '--seed x', '--jobs 0', '--strategy lucky', '--fatigue none'])(
    'exits 2 on %s',
    (args) => {
      const { status, stdout, stderr } = simulate(`${args} --lang en`);
      expect(status).toBe(2);
      expect(stdout + stderr).toContain(args.split(' ')[0]);
    },
  );

  it('refuses a broken pack with its cause', () => {
    const { status, stdout } = simulate(
      '--pack - --json',
      'format: 1\nextends: standard\nname: { ru: Клык, en: Fang }\nkit: { fang: 1 }\n',
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout).error.message).toContain('fang');
  });
});
