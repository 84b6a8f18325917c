import { expect, test } from 'vitest';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import { button, checkScreen, newPerson, screenshot, see } from './support/browser.ts';
import { setStage } from './support/stage.ts';
import { arrange, chooseAction, seeDay, startAlone, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

/** The standard pack, in which nothing comes but the lighthouse's rumour and the herd. */
function quiet() {
  const pack = standardPack();
  const kept = ['three-ways', 'moth-catcher', 'ground-hums'];
  const stories = Object.fromEntries(kept.map((id) => [id, pack.stories[id]!]));
  const pacing = { ...pack.pacing, dayBattlePercent: 0, nightBattlePercent: 0 };
  return { ...pack, stories, pacing, rules: { ...pack.rules, dailyHunger: 0, coldRise: 0 } };
}

test.each([
  {
    device: { language: 'ru' } as const,
    words: ['Играть в одиночку', 'Имя странника', 'В путь', 'Утро', 'Стража', 'Подать заявку'],
    herd: 'Большой ход — через 3 дня (дни 8–9)',
    warning: /нечем ответить/,
    rumour: /^По слухам/,
    met: /вежливо принимает влево/,
  },
  {
    device: { screen: 'desktop' } as const,
    words: ['Play alone', 'The wanderer’s name', 'Set out', 'Morning', 'Guard', 'Hand in the orders'],
    herd: 'The Great Herd — in 3 days (days 8–9)',
    warning: /no answer to it/,
    rumour: /^Rumour/,
    met: /bear politely to the left/,
  },
])(
  'a lone wanderer is warned of a herd, stands guard, and follows a rumour: $herd',
  async ({ device, words, ...say }) => {
    const [alone, name, , morning, guard, handIn] = words as [string, string, string, string, string, string];
    const page = await newPerson(browser, device);
    await startAlone(page, server.hostLink, alone, name);
    await arrange(page, { type: 'change-pack', pack: quiet() });
    async function playUntil(day: number) {
      for (let view = await viewOf(page); view.day < day || view.prompts[0]; view = await viewOf(page)) {
        const prompt = view.prompts[0]?.id;
        if (prompt)
          await arrange(page, {
            type: 'answer',
            prompt,
            answer: view.day === 4 ? { kind: 'choose', index: 0 } : { kind: 'standing' },
          });
        else await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: {} });
      }
      await seeDay(page, day);
    }

    await playUntil(5);
    const line = page.locator('summary', { hasText: say.herd });
    const box = await line.boundingBox();
    expect(box!.y + box!.height).toBeLessThan(page.viewportSize()!.height);

    await playUntil(8);
    await see(page, say.warning);
    await checkScreen(page, `hardship-${device.language ?? 'en'}`);
    await chooseAction(page, morning, guard);
    await page.getByText(say.warning).first().waitFor({ state: 'detached' });
    await see(page, /сработает способ|these orders meet it with/);
    expect(await page.locator('details[open]', { hasText: say.herd.split(' — ')[0]! }).count()).toBe(0);
    await screenshot(page, `answered-${device.language ?? 'en'}`);
    await button(page, handIn).click();
    await see(page, say.met);

    await page.getByRole('link', { name: say.rumour }).click();
    await page.getByRole('heading', { name: /^(Маяк|Lighthouse)/ }).waitFor();
  },
);
