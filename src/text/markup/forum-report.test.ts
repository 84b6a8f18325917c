import { expect, test } from 'vitest';
import { GUIDE, OASIS, player, Table } from '../../wastes/testing/table.ts';
import { packFor } from '../../wastes/view/queries.ts';
import { Names } from '../wastes/names.ts';
import { forumReport } from './forum-report.ts';
import { render } from './render.ts';

const apart = () =>
  new Table({
    places: [OASIS, { ...OASIS, at: [3, 0] }],
    wanderers: [{ items: { knife: 1 } }, { at: [3, 0] }],
  })
    .do({ type: 'describe', wanderer: 'w1', name: 'Ash' })
    .do({ type: 'describe', wanderer: 'w2', name: 'Wren' });

function copied(table: Table) {
  const view = table.view();
  const names = new Names('en', packFor(table.state, GUIDE), view.roster);
  const entries = table.journal().filter(({ event }) => event.day === 1);
  const { post, messages } = forumReport(entries, 1, view.wanderers, names, 'Dust');
  return {
    post: render(post, 'bbcode'),
    messages: Object.fromEntries(messages.map(({ wanderer, blocks }) => [wanderer, render(blocks, 'plain')])),
  };
}

test('a party that has split has one post, with a part and a sheet for each wanderer', () => {
  const { post, messages } = copied(apart().day({ actions: ['hunt'] }, { actions: ['guard'] }));
  const [, ash, wren] = post.split(/\[b\](?:Ash|Wren)\[\/b\]/);
  expect(ash).toMatch(/\[b\]Morning\.\[\/b\] Ash[\s\S]*States:.*Fatigue \d[\s\S]*Things:.*knife[\s\S]*Fates:\[\/b\] 3/);
  expect(wren).toMatch(/Wren[\s\S]*States:/);
  expect([ash?.includes('Wren'), wren?.includes('Ash')]).toEqual([false, false]);
  expect(messages).toEqual({});
});

test('W1.5 a Private Story and a whisper are only in that wanderer’s message, and the Guide’s notes in neither', () => {
  const scenes = { start: { text: 'SECRET voice.', possibilities: [{ text: 'SECRET choice.', outcome: {} }] } };
  const table = apart()
    .do({ type: 'note', text: 'NOTE' })
    .do({ type: 'write', to: ['w2'], text: 'WHISPER' })
    .do({ type: 'write', wanderer: 'w1', to: ['w1'], text: 'ASIDE' })
    .do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'scenes', title: 'SECRET', scenes, private: true } });
  const { post, messages } = copied(table.answer({ kind: 'choose', index: 0 }, player(1)).day());
  expect(post).not.toMatch(/SECRET|WHISPER|NOTE|ASIDE/);
  expect(messages.w1).toMatch(/SECRET voice[\s\S]*SECRET choice/);
  expect(messages.w1).not.toMatch(/WHISPER|NOTE|ASIDE/);
  expect(messages.w2).toContain('WHISPER');
  expect(messages.w2).not.toMatch(/SECRET|NOTE|ASIDE/);
});

test('W3.10 the words of an Action of one’s own stay out of the post', () => {
  const { post, messages } = copied(apart().day({ actions: [{ own: 'I STEAL the spear' }] }));
  expect(post).not.toContain('STEAL');
  expect(messages.w1).toContain('I STEAL the spear');
});
