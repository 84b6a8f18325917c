import { describe, expect, test } from 'vitest';
import { STORE_KINDS, useLocations } from '../../store/testing/locations.ts';
import { hostedWastes } from '../games/wastes.ts';
import { hostOn } from '../testing/host.ts';
import { deadlineRound } from './deadlines.ts';

const locations = useLocations();
const DAY = 86_400_000;

describe.each(STORE_KINDS)('on %s', (kind) => {
  test.each([
    [365, 'while the server runs'],
    [365, 'while it is down'],
    [5, 'while the server runs'],
  ])('W3.8 a clock that jumped %i days and is put right %s leaves the next deadline', async (days, when) => {
    const { campaigns, clock, faults, table } = await hostOn(await locations.fresh(kind), [hostedWastes()]);
    const { gm } = await table('wastes', {
      deadline: { time: '21:00' },
      tutorial: false,
      wanderers: [{ name: 'Ива' }],
    });
    const { dueAt } = (await gm.view()).game;
    const round = deadlineRound(campaigns);
    clock.now += days * DAY;
    await round();
    expect((await gm.view()).game).toMatchObject({ day: 2, dueAt: dueAt + days * DAY });
    clock.now -= days * DAY;
    await (when === 'while it is down' ? deadlineRound(campaigns) : round)();
    expect((await gm.view()).game).toMatchObject({ day: 2, dueAt });
    expect(faults).toEqual([]);
  });
});
