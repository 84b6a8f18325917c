import { expect, test } from 'vitest';
import { useLocations } from '../store/testing/locations.ts';
import { chatWorld } from './testing/party.ts';

const locations = useLocations();

/** A Guide, Ива and Олег, all in Telegram, and the party's group. */
async function party(setup?: object) {
  const world = await chatWorld(locations.folder());
  const gm = await world.found(setup);
  const [guide, iva, oleg, group] = [
    world.user(10, 'Ведущая'),
    world.user(11, 'Ива'),
    world.user(12, 'Олег'),
    world.group(),
  ];
  await gm.linkGroup(group);
  await gm.admit(iva, 'Ива', { fate: 0 });
  await gm.admit(oleg, 'Олег', { fate: 0 });
  const { url } = await gm.client().must('POST', '/api/me/telegram');
  await guide.say(`/start ${new URL(url).searchParams.get('start')}`);
  return { gm, guide, iva, oleg, group };
}

test('W3.10, W6.5: own words are ordered and ruled on in Telegram, and reach no one else', async () => {
  const { gm, guide, iva, oleg, group } = await party();
  await gm.play({ type: 'add-settler', wanderer: 'w1', name: 'Ждан', gender: 'masculine' });
  await iva.say('Утро: отдых');
  await iva.press('Утро', 'Своими словами');
  expect(await iva.say('Краду у него копьё')).toMatch(
    /Утро: Своими словами \(Краду у него копьё\)[\s\S]*рассудит Проводник/,
  );
  await iva.press('Ждан', 'Своими словами');
  await iva.say('Пусть роет подкоп');
  await iva.press('Подать');
  await gm.play({ type: 'resolve-day' });

  expect(guide.news()).toMatch(/Ива · утро\s+Краду у него копьё/);
  await guide.press('Тяжёлое', 'Шанс 4', 'Так тому и быть');
  expect(await guide.say('Копьё у тебя.')).toMatch(/Ждан \(поручение даёт Ива\)\s+Пусть роет подкоп/);
  await guide.press('Это невозможно');
  expect(iva.news()).toMatch(/Тяжёлое Действие[\s\S]*Шанс 4[\s\S]*Проводник решил, что это невозможно/);
  expect((await gm.view()).day).toBe(2);
  expect(oleg.all() + group.all()).not.toMatch(/Краду|Копьё у тебя|подкоп/);
});

test('W8.7, W1.1: a Leg and a Battle are told from Telegram', async () => {
  const { gm, guide, iva, group } = await party({ options: { battles: 'told', course: 'told' } });
  await gm.play({ type: 'plan', wanderer: 'w1', slot: 'morning', happening: { kind: 'battle', foes: ['jackal'] } });
  await gm.play({ type: 'hand-in', wanderer: 'w1', sheet: { leg: 'north' } });
  await gm.play({ type: 'resolve-day' });
  await guide.press('Запад');
  await iva.press('Что вы делаете?');
  await iva.say('Лезу на камень');
  expect(guide.news()).toContain('Ива: Лезу на камень');
  expect(await guide.press('Назначить бросок', 'Кость Боя')).toMatch(/Шакал: 🎲 Кость Боя: \d/);
  await guide.press(/^Ива: /, /^Ива: /, 'Разошлись', 'Рассказать');
  await guide.say('Шакал кусает и уходит.');
  expect(iva.news()).toMatch(/Шакал кусает и уходит[\s\S]*Рану 2-й степени[\s\S]*Стороны разошлись/);
  expect((await gm.view()).wanderers[0].body).toMatchObject({ at: [-1, 0], states: { wounds: 2 } });
  expect(group.all()).not.toContain('Лезу');
});
