import { expect, test } from 'vitest';
import { button, screenshot, see } from './support/browser.ts';
import { closeSheet } from './support/campaign.ts';
import { choose, newApplicant, newGuide, sheetOf, submit, tick } from './support/desk.ts';
import { setStage } from './support/stage.ts';
import { arrange, eventsOf, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

test('W1.4, W1.5: a latecomer, a paste and discarded narration in a draft; then a private Battle', async () => {
  const guide = await newGuide(browser, server.hostLink, { language: 'ru' });
  await arrange(guide, { type: 'join', name: 'Ива', gender: 'feminine' });
  await arrange(guide, { type: 'configure', settings: { publish: 'draft', resolveWhenReady: false } });
  const ash = await newApplicant(browser, guide, 'Ash', { screen: 'desktop' });
  await arrange(guide, { type: 'resolve-day' });
  await arrange(guide, { type: 'admit', wanderer: 'w2', outfit: { items: { furs: 2 } } });
  await see(ash, 'Day 1 · dawn');
  await screenshot(ash, 'secrets-latecomer');

  await button(guide, 'Вставить посты').click();
  await see(guide, 'Это заявка на день 2.');
  await screenshot(guide, 'secrets-paste');
  await closeSheet(guide);

  await arrange(guide, { type: 'write', wanderer: 'w1', text: 'Земля разверзлась.' });
  await see(guide, 'Земля разверзлась.');
  await button(guide, 'Вернуть день 1').click();
  await see(guide, 'Ваш рассказ игроки ещё не читали.');
  await screenshot(guide, 'secrets-take-back');
  await submit(guide, 'Вернуть день, а рассказ отменить');
  await arrange(guide, { type: 'resolve-day' });
  await button(guide, 'Опубликовать').click();
  await seeDay(ash, 2);
  expect(JSON.stringify(await eventsOf(ash))).not.toContain('разверзлась');
  expect((await viewOf(ash)).wanderers[0]?.body.items).toMatchObject([{ item: 'furs', count: 2 }]);

  await button(guide, 'История или Бой').click();
  await tick(guide, 'radio', 'Бой');
  await choose(guide, 'Кто нападает', 'Пепельный волк');
  await tick(guide, 'checkbox', 'Ива');
  await see(sheetOf(guide), 'В этом Бою: Ива и Ash.');
  await tick(guide, 'switch', 'Втайне');
  await see(sheetOf(guide), 'В этом Бою: Ива.');
  await screenshot(guide, 'secrets-battle');
  await submit(guide, 'Пусть случится');
  await arrange(guide, { type: 'move-on' });
  await see(guide, 'Это видите только вы.');
  await seeDay(guide, 2);
  await screenshot(guide, 'secrets-draft');
  await button(guide, 'Опубликовать').click();
  await expect.poll(async () => (await viewOf(ash)).phase).toBe('orders');
  expect(JSON.stringify([await eventsOf(ash), (await viewOf(ash)).battles])).not.toContain('wolf');
});
