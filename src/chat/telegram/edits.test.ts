import { expect, test } from 'vitest';
import { useLocations } from '../../store/testing/locations.ts';
import { chatWorld, until } from '../testing/party.ts';

const locations = useLocations();

async function table() {
  const world = await chatWorld(locations.folder());
  const [gm, iva] = [await world.found(), world.user(11, 'Iva', 'en')];
  await gm.admit(iva, 'Iva');
  // With someone else to wait for, handing in does not end the day.
  await gm.admit(world.user(12, 'Oleg', 'en'), 'Oleg');
  const edit = async (text: string, chat: object = iva.own) => {
    const entities = text.startsWith('/') ? [{ type: 'bot_command', offset: 0, length: text.indexOf(' ') }] : [];
    world.telegram.push({
      edited_message: { message_id: 7, date: 1, edit_date: 2, from: iva.from, chat, text, entities },
    });
    await world.settle();
    return iva.news();
  };
  const sheet = async () => JSON.stringify((await gm.view()).wanderers[0].sheet);
  return { world, gm, iva, edit, sheet, write: (text) => iva.say(text, { message_id: 7 }) };
}

test('an edited order is read again, and no button made from its old text hands that in', async () => {
  const { world, gm, iva, edit, sheet, write } = await table();
  await write('Morning: hunt');
  const old = [iva.pressOf('Hand in')];
  await write('Morning: hunt');
  // A card that was reached from the first by its buttons holds the old draft too.
  await iva.press(/^Day$/, /Sleep/);
  old.push(iva.pressOf('Hand in'));
  await world.restart();

  expect(await edit('Morning: gather water')).toMatch(/You edited your message.*Gather/s);
  for (const press of old) world.telegram.push(press);
  await until(() => world.telegram.toasts.filter((toast) => toast.includes('edited')).length === 2);
  expect((await gm.view()).roster[0].ordered).toBe(false);
  await iva.press('Hand in');
  expect(await sheet()).toMatch(/gather.*water/);
  expect(await edit('Morning: gather water')).toBe('');

  expect(await edit('Morning: hunt')).toContain('stands until you hand in anew');
  expect(await sheet()).not.toContain('hunt');
  await iva.press('Hand in');
  expect(await sheet()).toContain('hunt');
});

test('an edited command is not run again: the player is told so, and a group hears nothing', async () => {
  const { world, edit, write } = await table();
  await write('/roll d6');
  expect(await edit('/roll d20')).toBe(
    'I have already acted on that message, and editing it changes nothing. Send a new one.',
  );
  await edit('/roll d20', world.group().own);
  expect(world.group().all()).toBe('');
});
