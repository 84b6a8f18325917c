import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import { button, checkScreen, newPerson, openScreen, screenshot, see } from './support/browser.ts';
import { closeSheet, foundCampaign } from './support/campaign.ts';
import { choose, newGuide, openTab, sheetOf, submit, tick } from './support/desk.ts';
import { setStage, step } from './support/stage.ts';
import { arrange, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const LEAVE = { text: { en: 'Walk on', ru: 'Пройти мимо' }, outcome: {} };
const IDA = {
  name: { en: 'Ida', ru: 'Ида' },
  gender: 'feminine',
  text: { en: 'Knows every root by its taste.', ru: 'Каждый корешок знает на вкус.' },
  skill: 'gather',
  wish: { text: { en: 'A roof of her own.', ru: 'Своя крыша над головой.' }, when: { structures: ['hut'] } },
};
const HAIL = {
  title: { en: 'Hail', ru: 'Град' },
  warning: 3,
  days: 1,
  answers: [{ text: 'A roof', needs: { structures: ['hut'] }, outcome: { text: 'Dry.' } }],
  otherwise: { text: 'Bruised.', states: { wounds: 1 } },
};

/** The standard rules and things, with no Story but these. */
function packWith(stories: object) {
  const pack = standardPack();
  const pacing = { ...pack.pacing, dayBattlePercent: 0, nightBattlePercent: 0 };
  return {
    ...pack,
    pacing,
    stories,
    settlers: { ida: IDA },
    hardships: { hail: HAIL },
    opportunities: {},
    epilogues: {},
  };
}

const lesson = (day: number, title: object, text: object, ...possibilities: object[]) => ({
  title,
  trigger: 'tutorial',
  when: { fromDay: day, toDay: day },
  scenes: { start: { text, possibilities: [...possibilities, LEAVE] } },
});

const LESSONS = {
  ditch: lesson(
    1,
    { en: 'In the ditch', ru: 'В канаве' },
    { en: 'A woman sits in a ditch, nursing her ankle.', ru: 'В канаве сидит женщина и растирает лодыжку.' },
    { text: { en: 'Help her up', ru: 'Помочь ей встать' }, outcome: { reputation: 2, settler: 'ida' } },
  ),
  ferry: lesson(
    2,
    { en: 'The ferryman', ru: 'Перевозчик' },
    { en: 'The ferryman looks you up and down.', ru: 'Перевозчик оглядывает вас с ног до головы.' },
    { text: { en: 'Give your name', ru: 'Назваться' }, needs: { minReputation: 2 }, outcome: {} },
    { text: { en: 'Scowl at him', ru: 'Глянуть исподлобья' }, needs: { maxReputation: -2 }, outcome: {} },
    {
      text: { en: 'Remember an old ford upstream', ru: 'Вспомнить старый брод выше по течению' },
      fate: true,
      chance: 3,
      action: 'simple',
      spend: { wood: 1 },
      outcome: {},
      failure: {},
    },
  ),
};

const look = (page: Page, name: string) => process.env.SCREENSHOTS && screenshot(page, name);

test.each([
  {
    device: { language: 'ru' } as const,
    alone: 'Играть в одиночку',
    name: 'Имя странника',
    help: /^Помочь ей встать Ида останется у вас.*Молва \+2$/,
    report: /Молва 0 → 2\. Об этом прослышат/,
    skill: /Мечта: «Своя крыша над головой»\. Сбудется — будет \+2/,
    repute: /^Назваться за добрую Молву/,
    fate: [/Вспомнить старый брод/, /Шанс 3/],
    screens: ['Странник', 'Место'],
    reputation: 'Молва 2',
    again: /Я здесь не впервые/,
  },
  {
    device: { language: 'en', screen: 'desktop' } as const,
    alone: 'Play alone',
    name: 'The wanderer’s name',
    help: /^Help her up Ida joins you.*reputation \+2$/,
    report: /reputation 0 → 2\. Traders/,
    skill: /Wish: “A roof of her own”\. Once it is met: \+2/,
    repute: /^Give your name for your good name/,
    fate: [/Remember an old ford/, /Chance 3/],
    screens: ['Wanderer', 'Place'],
    reputation: 'Reputation 2',
    again: /I have played before/,
  },
])(
  'W9.3, W6.6, W9.4: a lone wanderer earns a name and a settler, and sets out again: $alone',
  async ({ device, ...say }) => {
    const page = await newPerson(browser, device);
    async function setOut(again = false) {
      await page.goto(server.hostLink);
      await button(page, say.alone).click();
      await page.getByLabel(say.name).waitFor();
      await arrange(page, { type: 'change-pack', pack: packWith(LESSONS) });
      expect(await page.getByRole('switch', { name: say.again, checked: true }).count()).toBe(Number(again));
      if (again) await look(page, `second-run-${device.language}`);
      await page.getByLabel(say.name).fill('Ива');
      await page.keyboard.press('Enter');
      await seeDay(page, 1);
    }
    await setOut();
    await button(page, say.help).click();
    await see(page, say.report);
    await see(page, say.skill);
    await look(page, `settler-orders-${device.language}`);

    await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: {} });
    await button(page, say.repute).waitFor();
    for (const text of say.fate) await see(page.locator('.scene'), text);
    await (device.screen ? look : checkScreen)(page, `fate-preview-${device.language}`);
    await button(page, say.repute).click();
    await openScreen(page, say.screens[0]);
    await see(page, say.reputation);
    await look(page, `reputation-${device.language}`);
    await openScreen(page, say.screens[1]);
    await see(page, say.skill);
    await look(page, `settler-place-${device.language}`);

    await setOut(true);
    expect(await viewOf(page)).toMatchObject({ prompts: [], settings: { familiar: ['ditch', 'ferry'] } });
    await page.goto(page.url().replace(/(\/c\/[^/]+).*/, '$1/desk/settings'));
    await page.getByRole('switch', { name: say.again, checked: true }).waitFor();
    await look(page, `second-run-settings-${device.language}`);
  },
);

test('W9.2, W1.4: a Guide names a mark, asks for it in another Story, and overrules what is remembered', async () => {
  const guide = await newGuide(browser, server.hostLink, { language: 'ru' });
  await arrange(guide, { type: 'change-pack', pack: packWith(LESSONS) });
  await arrange(guide, { type: 'join', name: 'Ива', gender: 'feminine' });
  const mine = async () => (await viewOf(guide)).wanderers[0]!;
  const unfold = (title: string) => sheetOf(guide).locator('summary', { hasText: title }).first().click();
  let overruled = 0;
  async function overrule(what: string, fill: () => Promise<unknown>) {
    await button(guide, 'Поправить').click();
    await choose(guide, 'Что изменить', what);
    await fill();
    await guide.getByLabel('Почему').fill('Так вышло');
    await look(guide, `overrule-${++overruled}`);
    await submit(guide, 'Да будет так');
  }

  await step('a Story on the spot leaves a new mark, and announces hail', async () => {
    await button(guide, 'История или Бой').click();
    await tick(guide, 'radio', 'Своя История');
    await guide.getByLabel('Название').fill('Пёс в капкане');
    await guide.getByLabel('Что видят странники').fill('Кто-то скулит в кустах.');
    await guide.getByLabel('Что можно сделать').fill('Разжать капкан');
    await choose(guide, 'Добавить последствие', 'Остаётся метка');
    await choose(guide, 'Остаётся метка', 'Новая метка…');
    await guide.getByLabel('Что запомнится').fill('спас пса');
    await look(guide, 'mark-naming');
    await submit(guide, 'Сохранить метку');
    await button(guide, 'Убрать: спас пса').waitFor();
    await unfold('Невзгода и слух');
    await choose(guide, 'Предвещает невзгоду', 'Град, через 3 дня');
    await look(guide, 'story-form-mark');
    await submit(guide, 'Пусть случится');
    const prompt = (await viewOf(guide)).prompts[0]!.id;
    await arrange(guide, { type: 'answer', prompt, answer: { kind: 'choose', index: 0 } });
  });

  await step('the dossier has both', async () => {
    await button(guide, /^Ива/).click();
    await see(sheetOf(guide), 'Град — через 3 дня');
    await unfold('Метки (1)');
    await see(sheetOf(guide), 'спас пса');
    await look(guide, 'dossier-marks');
    await closeSheet(guide);
  });

  await step('a Story of the Workshop asks for the mark and for a settler', async () => {
    await openTab(guide, 'Мастерская');
    await button(guide, 'Новая История').click();
    await guide.getByLabel('Название').fill('Пёс вернулся');
    await guide.getByLabel('Что видят странники').fill('Он принёс зайца.');
    await guide.getByLabel('Что можно сделать').fill('Отпустить с ним Иду');
    await choose(guide, 'Добавить последствие', 'Уходит поселенец');
    await sheetOf(guide).locator('summary', { hasText: 'Метки, Молва, поселенцы' }).last().click();
    await choose(guide, 'Нужна метка', 'спас пса');
    await choose(guide, 'Нужен поселенец', 'Ида');
    await unfold('Невзгода и слух');
    await choose(guide, 'Приносит слух', 'Маяк');
    await checkScreen(guide, 'story-form-memory');
    const sent = guide.waitForRequest(/commands/);
    await submit(guide, 'Сохранить');
    expect((await sent).postDataJSON().command.making.entry).toMatchObject({
      when: { flags: Object.keys((await mine()).body.flags), settler: 'ida' },
      rumour: expect.any(String),
      scenes: { start: { possibilities: [{ outcome: { settlerLeaves: 'ida' } }] } },
    });
  });

  await step('the Stories are kept while the connection comes and goes', async () => {
    await see(guide, 'Пёс вернулся');
    const asked: string[] = [];
    guide.on('request', (request) => asked.push(request.url()));
    await guide.context().setOffline(true);
    await see(guide, /Связи нет/);
    await guide.context().setOffline(false);
    await guide.getByText(/Связи нет/).waitFor({ state: 'hidden' });
    await openTab(guide, 'День');
    expect(asked.filter((url) => url.includes('/queries/stories'))).toEqual([]);
  });

  await step('the Guide’s word', async () => {
    await overrule('Молва', () => guide.getByRole('spinbutton', { name: 'Молва' }).fill('-3'));
    await overrule('Метка, которую помнят Истории', () => choose(guide, 'Метка', 'спас пса'));
    await overrule('Отменить невзгоду', () => see(sheetOf(guide), 'Кого она минует'));
    const { body, hardships } = await mine();
    expect([body.reputation, body.flags, hardships]).toEqual([-3, {}, []]);
    await see(guide, 'Град: Ива может этого больше не ждать.');
    await look(guide, 'overruled-report');
  });
});

test('the new campaign form shows the standard pack’s extras as on, and switches one off', async () => {
  const page = await newPerson(browser);
  await foundCampaign(page, server.hostLink, 'wastes', async () => {
    await page.getByText('Rule switches').click();
    expect(await page.getByRole('radio', { name: 'are announced by omens' }).isChecked()).toBe(true);
    await tick(page, 'radio', 'is not kept');
  });
  expect((await viewOf(page)).settings.options).toMatchObject({ reputation: 'off', omens: 'on', skills: 'on' });
  await arrange(page, { type: 'join', name: 'Ash', gender: 'masculine' });
  await openScreen(page, 'Wanderer');
  await page.getByRole('heading', { name: 'Ash' }).waitFor();
  expect(await page.getByText(/Reputation/).count()).toBe(0);
});
