import { expect, test } from 'vitest';
import { standardPack } from '../src/formats/wastes-pack/standard.ts';
import { button, checkScreen, newPerson, see } from './support/browser.ts';
import { setStage } from './support/stage.ts';
import { arrange, seeDay, startAlone, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

/** The standard pack, in which nothing comes but two opportunities. */
function quiet() {
  const pack = standardPack();
  const opportunities = Object.fromEntries(
    ['dead-poplar', 'yesterdays-kill'].map((id) => [id, pack.opportunities![id]!]),
  );
  const pacing = { ...pack.pacing, dayBattlePercent: 0, nightBattlePercent: 0, opportunityPercent: 100 };
  return { ...pack, stories: {}, opportunities, pacing };
}

test.each([
  {
    device: { language: 'ru' } as const,
    start: ['Играть в одиночку', 'Имя странника', 'Подать заявку'],
    poplar: 'Свалить сухой тополь',
    kill: 'Срезать мясо со вчерашней туши',
    slots: [/^Утром/, /^Днём/],
    odds: /67%: дерево \+6/,
    done: /решила? срезать мясо со вчерашней туши/,
    gone: /Вчерашний случай не повторится/,
  },
  {
    device: { screen: 'desktop' } as const,
    start: ['Play alone', 'The wanderer’s name', 'Hand in the orders'],
    poplar: 'Fell the dead poplar',
    kill: 'Cut meat from yesterday’s kill',
    slots: [/^In the morning/, /^By day/],
    odds: /67%: wood \+6/,
    done: /set out to cut meat from yesterday’s kill/,
    gone: /Yesterday’s opportunity has passed/,
  },
])('W9.8: a lone wanderer takes one of two opportunities: $poplar', async ({ device, start, slots, ...say }) => {
  const [alone, name, handIn] = start as [string, string, string];
  const page = await newPerson(browser, device);
  await startAlone(page, server.hostLink, alone, name);
  await arrange(page, { type: 'change-pack', pack: quiet() });
  for (let view = await viewOf(page); view.day < 3; view = await viewOf(page)) {
    const prompt = view.prompts[0]?.id;
    if (prompt) await arrange(page, { type: 'answer', prompt, answer: { kind: 'standing' } });
    else await arrange(page, { type: 'hand-in', wanderer: 'w1', sheet: {} });
  }
  await seeDay(page, 3);
  await see(page, say.odds);

  const slot = (title: string, place: number) =>
    page.getByRole('group', { name: title }).getByRole('checkbox', { name: slots[place] });
  await slot(say.poplar, 0).check();
  await slot(say.kill, 1).check();
  await page.reload();
  await seeDay(page, 3);
  expect([await slot(say.poplar, 0).isChecked(), await slot(say.kill, 1).isChecked()]).toEqual([false, true]);
  await checkScreen(page, `opportunities-${device.language ?? 'en'}`);

  await button(page, handIn).click();
  await seeDay(page, 4);
  await see(page, say.done);
  await see(page, say.gone);
});
