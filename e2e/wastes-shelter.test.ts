import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, checkScreen, newPerson, openScreen, see } from './support/browser.ts';
import { closeSheet, foundCampaign, invitationLink, joinCampaign } from './support/campaign.ts';
import { setStage, step } from './support/stage.ts';
import { arrange, chooseAction, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const sheetOf = (page: Page) => page.getByRole('dialog').last();
const bodyOf = async (page: Page) => (await viewOf(page)).wanderers[0]!.body;

test('a Guide at a desktop, Ива in Russian and Ash in English on their phones, play four days', async () => {
  const guide = await newPerson(browser, { screen: 'desktop' });
  const iva = await newPerson(browser, { language: 'ru' });
  const ash = await newPerson(browser, { theme: 'dark' });
  const address = await foundCampaign(guide, server.hostLink, 'wastes', () =>
    guide.getByRole('switch', { name: 'The first three days teach the game' }).click(),
  );

  await step('W1.3: two players come by the link, and the Guide admits them', async () => {
    const link = await invitationLink(guide);
    await joinCampaign(iva, link, 'Ива');
    await iva.getByRole('radio', { name: 'она', exact: true }).check();
    await checkScreen(iva, 'newcomer');
    await button(iva, 'В путь').click();
    await see(iva, 'Ива ждёт у костра');
    await joinCampaign(ash, link, 'Ash');
    await button(ash, 'Set out').click();

    await guide.goto(`${address}/today`);
    await button(guide, 'Admit: Ива').click();
    await button(guide, 'Admit: Ash').click();
    await see(iva, 'Заявка на день 1');
    await see(ash, 'Orders for day 1');
    for (const [item, count] of [
      ['wood', 9],
      ['torch', 0],
    ] as const) {
      await arrange(guide, {
        type: 'overrule',
        reason: 'A trade',
        change: { type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item, count },
      });
    }
  });

  await step('W3.4, W5.1: day 1, the forecast warns of the dark until wood is put on the fire', async () => {
    await chooseAction(iva, 'Утро', 'Сон');
    await button(iva, /^Ночь /i).click();
    await checkScreen(iva, 'action-picker');
    await button(sheetOf(iva), /^Собирание /).click();
    const dark = iva.locator('.notice', { has: button(iva, 'Правило W3.4') });
    await dark.waitFor();
    await checkScreen(iva, 'orders');
    await button(dark, 'Правило W3.4').click();
    await see(sheetOf(iva), 'оригинал');
    await checkScreen(iva, 'rule-in-place');
    await closeSheet(iva);
    await iva.getByRole('spinbutton', { name: 'Дрова в костёр, ночь' }).fill('3');
    await dark.waitFor({ state: 'detached' });
    await see(iva, 'пылает');

    await iva.reload();
    await button(iva, /^Ночь Собирание/i).waitFor();
    await button(iva, 'Подать заявку').dblclick();
    await see(iva, 'Заявка подана');
    await checkScreen(iva, 'handed-in');

    await chooseAction(ash, 'Morning', 'Gather');
    await chooseAction(ash, 'Day', 'Guard');
    await button(ash, 'Hand in the orders').click();
    await Promise.all([seeDay(iva, 2), seeDay(ash, 2), seeDay(guide, 2)]);
    await checkScreen(iva, 'news');
    await button(iva, 'Подробно').click();
    await see(iva, /Ива развела костёр/);
    await see(guide, 'Things by the day’s end');
    await checkScreen(guide, 'guide-today');
  });

  await step('W1.2: narration is added and edited, and reaches the others as text', async () => {
    await button(iva, 'Добавить рассказ').click();
    await iva.getByLabel('Как это было?').fill('<b>Искры</b> до самых звёзд');
    await button(iva, 'Записать в журнал').click();
    await openScreen(ash, 'Journal');
    await see(ash, '<b>Искры</b> до самых звёзд');
    expect(await button(ash, 'Edit').count()).toBe(0);
    await button(iva, 'Изменить').click();
    await iva.getByLabel('Как это было?').fill('Искры до самой луны');
    await button(iva, 'Сохранить').click();
    await see(ash, 'Искры до самой луны');
    await see(ash, 'edited');
    await checkScreen(ash, 'journal');
  });

  await step('W5.5, W3.3: day 2, a Shelter is founded by the fire, and its store is shared', async () => {
    await button(iva, 'Основать здесь Пристанище').click();
    await iva.getByLabel('Название').fill('Три Камня');
    await button(sheetOf(iva), 'Основать здесь Пристанище').click();
    await openScreen(iva, 'Место');
    await button(iva, /^дерево \d+$/).click();
    await iva.getByRole('spinbutton', { name: 'Сколько' }).fill('5');
    await checkScreen(iva, 'item');
    await button(iva, 'Положить в общий запас').click();
    await see(iva, '5 ночей');
    await checkScreen(iva, 'shelter');

    await openScreen(ash, 'Place');
    await button(ash, 'Make this Shelter your home').click();
    await button(ash, 'wood 5').first().click();
    await button(ash, 'Take').click();
    await see(iva, '4 ночи');

    await openScreen(iva, 'Сегодня');
    await button(iva, 'С чистого листа').click();
    await chooseAction(iva, 'Утро', 'Добыча');
    await button(iva, 'Подать заявку').click();
    await openScreen(ash, 'Today');
    await button(ash, 'Repeat yesterday’s orders').click();
    await Promise.all([seeDay(iva, 3), seeDay(ash, 3)]);
    await button(ash, 'In full').click();
    await see(ash, /Ash .*guard/);
  });

  await step('W3.8: day 3 survives a restart, and the Guide orders for a silent player', async () => {
    await button(iva, 'Повторить вчерашнюю заявку').click();
    await see(iva, 'Заявка подана');
    const before = await bodyOf(iva);
    await server.restart();
    expect(await bodyOf(iva)).toEqual(before);

    await guide.getByRole('radio', { name: 'Ash' }).check();
    await button(guide, 'Repeat yesterday’s orders').click();
    await Promise.all([seeDay(iva, 4), seeDay(ash, 4), seeDay(guide, 4)]);
    expect((await viewOf(ash)).wanderers.map(({ person }) => person.name)).toEqual(['Ash']);

    await openScreen(ash, 'Journal');
    await button(ash, 'checked').first().click();
    await see(ash, 'Your browser has checked it');
    await checkScreen(ash, 'fair-dice');
    await closeSheet(ash);
    await guide.goto(`${address}/table`);
    await see(guide, 'Who is ready');
    await checkScreen(guide, 'wastes-table');
  });

  await step('W8.6, W10.2: standing orders and tactics are kept, a standing Fate with its words', async () => {
    await openScreen(iva, 'Странник');
    await checkScreen(iva, 'wanderer');
    await button(iva, 'Постоянная заявка').click();
    await chooseAction(iva, 'Утро', 'Стража');
    await checkScreen(iva, 'standing-sheet');
    await button(iva, 'Сохранить').click();
    await see(iva, 'Утро: Стража');
    await button(iva, 'Тактика и Жребий').click();
    await iva.getByRole('radio', { name: '2', exact: true }).check();
    await iva.getByRole('switch', { name: 'Тратить Жребий, чтобы обмануть смерть' }).check();
    await iva.getByLabel('Как это происходит?').fill('Не сегодня');
    await checkScreen(iva, 'tactics');
    await button(iva, 'Сохранить').click();
    await sheetOf(iva).waitFor({ state: 'detached' });
    expect((await viewOf(iva)).wanderers[0]!.person.standing).toMatchObject({
      tactics: { fleeAt: 2 },
      fate: { live: 'Не сегодня' },
    });
  });

  await step('W10.3: the dead are offered rebirth, for a Fate and its words', async () => {
    await openScreen(ash, 'Today');
    await arrange(guide, {
      type: 'overrule',
      reason: 'A rockfall',
      change: { type: 'life', wanderer: 'w2', alive: false },
    });
    await see(ash, 'Ash fell on day 4');
    await checkScreen(ash, 'grave');
    await button(ash, 'Be reborn').click();
    await ash.getByLabel('How does it happen?').fill('I dig myself out.');
    await button(ash, 'Spend a Fate').click();
    await see(ash, 'at dawn on day 6');
    expect((await bodyOf(ash)).fate).toBe(2);
  });
});
