import { expect, test } from 'vitest';
import { button, checkScreen, newPerson, see } from './support/browser.ts';
import { foundCampaign } from './support/campaign.ts';
import { setStage } from './support/stage.ts';
import { arrange, atTheSheet, eventsOf, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

test('a player types orders, answers a question, and sees the forecast before anything counts', async () => {
  const page = await atTheSheet(browser, server.hostLink);
  const box = page.getByRole('dialog');
  await button(page, 'Type or paste').click();
  await box.getByLabel('The post').fill('Morning: rest or guard');
  await see(box, '“Morning: rest or guard”: which of these do you choose?');
  expect(await button(box, 'Hand in these orders').count()).toBe(0);
  await checkScreen(page, 'paste-question');

  await box.getByLabel('The post').fill('Morning: guard. I eat nothing.');
  await button(box, 'Adjust on the sheet').click();
  await button(page, /^Morning Guard/i).waitFor();
  expect((await viewOf(page)).wanderers[0]!.sheet).toBeNull();

  await button(page, 'Type or paste').click();
  await box.getByLabel('The post').fill('The wind drops <script>.\nI rest all day and eat nothing.');
  await see(box, 'Eat: nothing');
  await button(box, 'Hunger 0 → 1').waitFor();
  await checkScreen(page, 'paste-understood');
  await button(box, 'Hand in these orders').click();
  await seeDay(page, 2);
  expect((await viewOf(page)).wanderers[0]!.body.states.hunger).toBe(1);
  await expect
    .poll(() => eventsOf(page))
    .toContainEqual(
      expect.objectContaining({ type: 'posted', day: 1, wanderer: 'w1', text: 'The wind drops <script>.' }),
    );
});

test('the Guide pastes a forum post for the wanderer who wrote it', async () => {
  const page = await newPerson(browser, { language: 'ru', screen: 'desktop' });
  const address = await foundCampaign(page, server.hostLink, 'wastes');
  for (const name of ['Ива', 'Ждан']) await arrange(page, { type: 'join', name, gender: 'feminine' });
  await page.goto(`${address}/desk`);
  const box = page.getByRole('dialog');
  await button(page, 'Вставить пост').click();
  await box.getByRole('radio', { name: 'Ждан' }).check();
  await box.getByLabel('Текст').fill('Иду на северо-восток');
  await see(box, '«Иду на северо-восток» — наискосок идти нельзя');
  await checkScreen(page, 'paste-desk-question');

  await box
    .getByLabel('Текст')
    .fill('[quote=Ива]Иду на север[/quote]\n[i]Ветер стих.[/i]\n[b]Утро:[/b] лечу Иву\n[b]Ночь:[/b] стража\nВода х2');
  await see(box, 'Утро: Лечение (Ива)');
  await see(box, 'Жажда');
  await checkScreen(page, 'paste-desk-understood');
  await button(box, 'Подать эту заявку').click();
  await see(page, /Ждан: заявка подана на день \d/);
  await box.waitFor({ state: 'detached' });
  const sheets = (await viewOf(page)).wanderers.map(({ sheet }) => sheet);
  expect(sheets).toEqual([null, { actions: [{ treat: 'w1' }, 'rest', 'guard'], drink: 2 }]);
  expect(await eventsOf(page)).toContainEqual(
    expect.objectContaining({ type: 'posted', wanderer: 'w2', text: 'Ветер стих.' }),
  );
});
