import { expect, test } from 'vitest';
import { webhookAddress } from './address.ts';

// These are strings for a pure function. Nothing here is ever requested.
const PATH = '/api/webhooks/123/a-B_c';

test.each([
  [`https://discord.com${PATH}`, `https://discord.com${PATH}?wait=true`],
  [` HTTPS://Discord.com:443${PATH}/?wait=false#x\n`, `https://discord.com${PATH}?wait=true`],
  [`https://canary.discordapp.com${PATH}?thread_id=45`, `https://canary.discordapp.com${PATH}?wait=true&thread_id=45`],
  ['https://discord.com/api/v10/webhooks/1/t', 'https://discord.com/api/v10/webhooks/1/t?wait=true'],
])('%j is accepted', (text, expected) => {
  expect(webhookAddress(text)).toBe(expected);
  expect(webhookAddress(expected)).toBe(expected);
});

test.each([
  '',
  `discord.com${PATH}`,
  `http://discord.com${PATH}`,
  `https://discord.com:8443${PATH}`,
  `https://discord.com.example.org${PATH}`,
  `https://discord.com@example.org${PATH}`,
  `https://user:pass@discord.com${PATH}`,
  `https://notdiscord.com${PATH}`,
  `https://disсord.com${PATH}`,
  `https://example.org/discord.com${PATH}`,
  `https://localhost${PATH}`,
  `https://discord.com${PATH}/../../../users/@me`,
  `https://discord.com${PATH}/slack`,
  `https://discord.com${PATH}?thread_id=1%26x`,
  'https://discord.com/channels/1/2',
  `blob:https://discord.com${PATH}`,
])('%j is refused', (text) => {
  expect(webhookAddress(text)).toBeUndefined();
});

test('the host’s origin is allowed beside Discord’s, and no other port or scheme of it', () => {
  const allowed = (origin: string) => webhookAddress(origin + PATH, 'https://relay.example.org') !== undefined;
  expect(['https://relay.example.org', 'https://discord.com'].map(allowed)).toEqual([true, true]);
  expect(['http://relay.example.org', 'https://relay.example.org:444'].map(allowed)).toEqual([false, false]);
});
