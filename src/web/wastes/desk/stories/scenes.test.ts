import { expect, test } from 'vitest';
import { standardPack } from '../../../../formats/wastes-pack/standard.ts';
import { storyFaults } from '../../../../wastes/ruleset/check/pack.ts';
import { isFree, sceneSchema } from '../../../../wastes/ruleset/index.ts';
import { reachable, sequelsOf, tidyOutcome, tidyPossibility, tidyScenes } from './scenes.ts';

const leadingTo = (...next: string[]) => ({
  text: 'A scene',
  possibilities: next.map((id) => ({ text: 'On', outcome: { next: id } })),
});
const last = { text: 'The end', possibilities: [{ text: 'Leave', outcome: {} }] };

test('W9.2: every Story of the standard pack comes through the form unchanged', () => {
  const pack = standardPack();
  expect(Object.keys(pack.stories).length).toBeGreaterThan(0);
  for (const { scenes } of Object.values(pack.stories)) expect(tidyScenes(scenes)).toEqual(scenes);
});

test('what was opened and left empty is not sent, and leaves a possibility free', () => {
  const tidied = tidyPossibility({
    text: 'Wait',
    needs: { items: {} },
    spend: {},
    outcome: { text: ' ', gain: {}, battle: [] },
    failure: { text: 'Lost' },
  });
  expect(JSON.parse(JSON.stringify(tidied))).toEqual({ text: 'Wait', outcome: {} });
  expect(isFree(tidied)).toBe(true);
});

test('a scene that follows a Battle follows its victory', () => {
  const scenes = tidyScenes({
    start: { text: 'A den', possibilities: [{ text: 'Enter', outcome: { battle: ['wolf'], next: 'deep' } }] },
    deep: last,
  });
  expect(sceneSchema.parse(scenes.start).possibilities[0]?.outcome).toEqual({
    battle: ['wolf'],
    victory: { next: 'deep' },
  });
  expect(storyFaults(standardPack(), JSON.parse(JSON.stringify(scenes)))).toEqual([]);
  expect(tidyOutcome({ battle: [], victory: { next: 'deep' } })).toEqual({ next: 'deep' });
});

test('a scene is offered no sequel that would loop, and one that nothing leads to is dropped', () => {
  const scenes = { start: leadingTo('left', 'right'), left: leadingTo('end'), right: last, end: last, lost: last };
  expect(Object.keys(reachable(scenes))).toEqual(['start', 'left', 'right', 'end']);
  expect(sequelsOf(scenes, 'end')).toEqual(['right']);
  expect(sequelsOf(scenes, 'left')).toEqual(['right', 'end']);
});
