import { expect, test } from 'vitest';
import { button, checkScreen, see } from './support/browser.ts';
import { newApplicant, newGuide, sheetOf, tick } from './support/desk.ts';
import { ruleOn, rulingCard } from './support/rulings.ts';
import { setStage } from './support/stage.ts';
import { arrange, chooseAction, eventsOf, seeDay, viewOf } from './support/wastes.ts';

const { server, browser } = await setStage();

const outfit = { items: { furs: 1 } };

test('W3.10: a player’s own words are ruled on in three taps, and the ruling is kept as an Action', async () => {
  const guide = await newGuide(browser, server.hostLink, { language: 'ru' });
  const iva = await newApplicant(browser, guide, 'Ива', { language: 'ru' });
  await arrange(guide, { type: 'admit', wanderer: 'w1', outfit });
  await chooseAction(iva, 'Утро', 'Своими словами');
  await iva.getByLabel('Что вы делаете?').fill('Приручаю шакала');
  await chooseAction(iva, 'День', 'Своими словами');
  await iva.getByLabel('Что вы делаете?').last().fill('Приручаю шакала');
  await see(iva, 'это Действие рассудит Проводник');
  await button(iva, 'Подать заявку').click();

  await ruleOn(
    guide,
    'Приручаю шакала',
    { effort: 'heavy', chance: 4, text: 'Шакал берёт мясо с руки.' },
    async (card) => {
      await checkScreen(guide, 'own-words-ruling');
      await card.getByText('новое Действие').click();
      await card.getByLabel('Название нового Действия').fill('Приручение');
    },
  );
  // The same words in the next slot come with the same effort and Chance.
  await see(guide, 'Ива · день');
  await button(guide, 'Так тому и быть').click();
  await seeDay(iva, 2);
  expect((await eventsOf(iva)).filter(({ type }) => type === 'performed')).toMatchObject([
    { chance: 4 },
    { chance: 4 },
  ]);
  await see(iva, /своим делом \(Тяжёлое Действие\)/);
  await see(iva, /Ива, Шанс 4: (удача|неудача)/);
  await chooseAction(iva, 'День', 'Приручение');
  await button(iva, /^День Приручение/i).waitFor();
});

test('W1.1, W8.7: the Guide says where a Leg ends, and tells the Battle on the way', async () => {
  const guide = await newGuide(browser, server.hostLink, { screen: 'desktop' });
  const ash = await newApplicant(browser, guide, 'Ash');
  await arrange(guide, { type: 'admit', wanderer: 'w1', outfit: { ...outfit, fate: 0 } });
  await arrange(guide, { type: 'configure', settings: { options: { course: 'told', battles: 'told' } } });
  // W7.11: a Leg to the road would never go astray.
  await arrange(guide, { type: 'paint', places: [{ at: [0, 1], terrain: 'plain' }] });
  await arrange(guide, {
    type: 'plan',
    wanderer: 'w1',
    slot: 'morning',
    happening: { kind: 'battle', foes: ['jackal'] },
  });
  await arrange(ash, { type: 'hand-in', wanderer: 'w1', sheet: { leg: 'north' } });
  await button(guide, 'East').click();

  await ash.getByLabel('What do you do?').fill('I kick sand in its eyes.');
  await button(ash, 'Send to the Guide').click();
  const round = rulingCard(guide, 'I kick sand in its eyes.');
  await round.getByLabel('What happens').fill('It bites, and backs away.');
  await button(round, 'Call for dice').click();
  await button(sheetOf(guide), 'Roll').click();
  await see(round, /^Battle Die: \d/);
  await round.getByRole('spinbutton', { name: 'Ash', exact: true }).fill('1');
  await checkScreen(guide, 'told-round');
  await button(round, 'Tell it').click();

  await see(ash, 'It bites, and backs away.');
  await button(guide, 'Tell the round without waiting').click();
  await tick(rulingCard(guide, 'No words.'), 'radio', 'Victory');
  await button(guide, 'Tell it').click();
  await seeDay(ash, 2);
  expect((await viewOf(ash)).wanderers[0]?.body).toMatchObject({ at: [1, 0], states: { wounds: 1 } });
  expect(await eventsOf(ash)).toContainEqual(
    expect.objectContaining({ type: 'battle-ended', result: 'won', rounds: 2 }),
  );
});
