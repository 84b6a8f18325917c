import { expect, test } from 'vitest';
import { chatSettingsOf } from './chat-options.ts';

const TOKEN = '1:made-up-token-of-the-right-length';

test('a token is taken as it was pasted, and an empty one starts no bot', () => {
  expect(chatSettingsOf({ telegramToken: ` ${TOKEN}\r\n` }, 'en').telegram?.token).toBe(TOKEN);
  expect(chatSettingsOf({ telegramToken: '' }, 'en').telegram?.token).toBeUndefined();
});

test('a mangled token is refused without being quoted', () => {
  const mangled = () => chatSettingsOf({ telegramToken: `bot${TOKEN}` }, 'en');
  expect(mangled).toThrow(/BotFather/);
  expect(mangled).not.toThrow(/made-up/);
});
