import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPack } from '../src/formats/wastes-pack/read.ts';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import { Names } from '../src/text/wastes/names.ts';
import { wordState } from '../src/text/wastes/rules/state-text.ts';
import type { Pack } from '../src/wastes/ruleset/index.ts';
import { prival } from './hosting/cli.ts';
import { button, checkScreen, see } from './support/browser.ts';
import { newGuide, openTab } from './support/desk.ts';
import { enterChapterB, Scribe } from './support/rulebook.ts';
import { setStage } from './support/stage.ts';
import { arrange, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

function packIn(path: string): Pack {
  const read = readPack([{ name: path, source: readFileSync(path) }], standardPack);
  if (!read.ok) throw new Error(JSON.stringify(read.refusal));
  return read.value;
}

async function exported({ page }: Scribe, label: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return download.path();
}

/** Every State in play, in the sentences of the rules reference. */
function statesOf(pack: Pack, language: 'ru' | 'en') {
  const names = new Names(language, pack);
  return names.ruleset.states.all.map((state) => ({
    name: names.state(state.id),
    stages: state.stages.map((stage) => names.text(stage)),
    ...wordState(state, names),
  }));
}

test('a Guide enters a State, an Action, a terrain and a chapter on a phone, plays by them and exports them', async () => {
  const guide = await newGuide(browser, server.hostLink, { language: 'ru' });
  const hand = await enterChapterB(guide, 'ru', async (at) => {
    if (at === 'state-review') await see(guide, /Рассудок: тревога → шёпот/);
    if (at === 'action-review') await see(guide, 'Никогда не заявляют: Рыбалка.');
    if (at !== 'action-review') await checkScreen(guide, `rulebook-${at}`);
  });
  await checkScreen(guide, 'rulebook');
  console.info(`Chapter B: ${hand.taps} taps, ${hand.letters} letters`);

  await arrange(guide, { type: 'configure', settings: { resolveWhenReady: false, options: { battles: 'told' } } });
  await guide.reload();
  const file = await exported(hand, 'Скачать как набор');
  expect(await prival(['play', 'examples/three-days.yaml', '--pack', file])).toMatchObject({ exit: 0 });
  const pack = packIn(file);
  expect(pack.options?.battles).toBe('told');
  expect(statesOf(pack, 'ru')).toEqual(statesOf(packIn('examples/house-b.yaml'), 'ru'));
  const [[fish = '', action] = []] = Object.entries(pack.actions ?? {});
  const [sanity = ''] = Object.keys(pack.states ?? {});
  expect(action?.roll).toEqual(packIn('examples/house-b.yaml').actions?.fish?.roll);
  expect(pack.chapters?.W8).toContain('Сойдясь с врагом');

  await arrange(guide, { type: 'join', name: 'Ива', gender: 'feminine', outfit: { items: action?.needs?.items } });
  await arrange(guide, { type: 'hand-in', wanderer: 'w1', sheet: { actions: [fish] } });
  await arrange(guide, { type: 'resolve-day', force: true });
  expect((await viewOf(guide)).wanderers[0]!.body.states[sanity]).toBe(1);
});

test('a Guide rewrites the standard States, is told what that does, and another campaign loads the result', async () => {
  const guide = await newGuide(browser, server.hostLink, { screen: 'desktop' });
  const hand = new Scribe(guide, 'en');
  const rewrite = async (state: string, stages: string, dropped: number): Promise<void> => {
    await hand.open(state);
    await hand.type('Names of the stages', stages);
    for (let clause = 0; clause < dropped; clause++) await hand.tap(/^Remove: (From|At) stage/);
  };
  const from = async (stage: string, ...bars: string[]): Promise<void> => {
    await hand.tap('From a stage…');
    await hand.tick('radio', stage);
    for (const barred of bars) await hand.tick('checkbox', barred, 'It bars');
  };
  const deadlyFrom = async (stage: string): Promise<void> => {
    await from(stage);
    await hand.tick('switch', 'The Death Die each day');
  };
  const whileAtLeast = async (state: string, stage?: string): Promise<void> => {
    await hand.pick('Only if…', 'A State is at a stage or above');
    await hand.pick('A State is at a stage or above', state);
    if (stage) await hand.pick(state, stage);
  };
  await openTab(guide, 'Rulebook');

  await hand.open('Cold');
  await hand.tap('Leave out');
  await hand.sheet.getByText(/^Stories and creatures adapted/).click();
  await see(hand.sheet, /it no longer changes “Cold”/);
  await button(hand.sheet, 'Compare with the present rules').click();
  await hand.sheet.getByRole('row', { name: /^Survived \d+.*% \d+.*%$/ }).waitFor();
  await checkScreen(guide, 'rulebook-leave-out');
  await hand.adopt();

  await rewrite('Fatigue', 'fresh, weary, tired, worn out, exhausted, spent', 4);
  for (const _ of [1, 2]) await hand.tap(/^Remove: [−+]/);
  for (const [action, by] of [['Sleep', '2'], ['Rest']] as const) {
    await hand.tap('It falls');
    await hand.pick('When', 'For an Action');
    await hand.tick('checkbox', action);
    if (by) await hand.type('By how many stages', by, 'spinbutton');
  }
  await from('3 — worn out', 'Heavy Actions');
  await from('5 — spent', 'Calm Actions', 'Simple Actions', 'Legs');
  await hand.save();

  await rewrite('Thirst', 'slaked, dry-mouthed, thirsty, parched', 3);
  await see(hand.sheet, '“Thirst”: one of its effects begins at a stage past its last.');
  expect(await button(hand.sheet, 'See what it does').isDisabled()).toBe(true);
  await hand.tap(/^Remove: From stage/);
  await hand.tap('It rises');
  await hand.pick('When', 'For an Action');
  await hand.tick('checkbox', 'Sleep');
  await whileAtLeast('Thirst', '2 — thirsty');
  await hand.pick('Which State changes', 'Fatigue');
  await deadlyFrom('3 — parched');
  await hand.save();

  await rewrite('Hunger', 'fed, hungry, starved, near death', 4);
  await hand.tap('+1 each day.');
  await hand.unfold('A Chance, certain days, a limit');
  await hand.type('Once in so many days', '2', 'spinbutton');
  await hand.tap('It rises');
  await whileAtLeast('Hunger', '2 — starved');
  await hand.pick('Which State changes', 'Fatigue');
  await deadlyFrom('3 — near death');
  await hand.save();

  await rewrite('Disease', 'well, unwell, feverish, delirious', 4);
  await hand.tap(/^Remove: −1 after/);
  await hand.tap('It rises');
  await whileAtLeast('Disease');
  await hand.unfold('A Chance, certain days, a limit');
  await hand.pick('Chance', '5 or more');
  await hand.tap('It rises');
  await whileAtLeast('Disease', '2 — feverish');
  await hand.pick('Which State changes', 'Thirst');
  await from('3 — delirious', 'Simple Actions', 'Heavy Actions', 'Legs');
  await hand.save();

  await rewrite('Wounds', 'unhurt, scratched, wounded, badly wounded, mortally wounded', 3);
  await hand.tap(/^Remove: −1 after/);
  await from('2 — wounded');
  await hand.type('It takes off rolls', '1', 'spinbutton');
  await hand.tick('checkbox', 'Hunt', 'Only off the rolls for');
  await hand.save();
  await checkScreen(guide, 'rulebook-desktop');
  console.info(`Chapter A: ${hand.taps} taps, ${hand.letters} letters`);

  const file = await exported(hand, 'Download as a pack');
  expect(statesOf(packIn(file), 'en')).toEqual(statesOf(packIn('examples/house-a.yaml'), 'en'));

  const other = await newGuide(browser, server.hostLink, { screen: 'desktop' });
  await openTab(other, 'Settings');
  await other.locator('input[accept*=".yaml"]').setInputFiles(file);
  await see(other, /^Stories and creatures adapted/);
  await other.getByRole('dialog').locator('button[type=submit]').click();
  await other.locator('dialog').waitFor({ state: 'detached' });
  await openTab(other, 'Rulebook');
  await button(other, 'Cold left out').waitFor();
});
