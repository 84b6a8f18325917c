import fc from 'fast-check';
import type { Viewer } from '../../game/people.ts';
import { DIRECTIONS } from '../model/grid.ts';
import { MOVES, MOVES_AND_TRICKS, type OrderSheet, SLOTS, type WrittenAction, writeAction } from '../model/orders.ts';
import { ENDS, RULED_EFFORTS } from '../model/rulings.ts';
import { BUILT_IN_ACTIONS, STANDARD_STATES, STANDARD_TERRAINS } from '../ruleset/index.ts';
import { GUIDE, player, type Table } from './table.ts';

export type Random = (below: number) => number;

export function randomOf(seed: number): Random {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4096 });
  let used = 0;
  return (below) => (numbers[used++ % 4093]! + Math.floor(used / 4093)) % below;
}

export const SECRET = 'TOP-SECRET';

/** Commands of every kind, mostly sensible and sometimes not, from whoever might send them. */
export function randomCommand(table: Table, random: Random): [object, Viewer] {
  const pick = <Option>(options: readonly Option[]): Option => options[random(options.length)]!;
  const maybe = <Value>(value: Value, oneIn = 3): Value | undefined => (random(oneIn) === 0 ? value : undefined);
  const { pack, world, roster, inventions } = table.state;
  const person = pick(roster);
  const wanderer = person.id;
  const other = pick(roster).id;
  const own: Viewer = person.member ? { member: person.member, role: 'player', owner: false } : GUIDE;
  const helm = table.guided ? GUIDE : player(1, true);
  const body = world.wanderers[wanderer];
  const near = () => [(body?.at[0] ?? 0) + random(7) - 3, (body?.at[1] ?? 0) + random(7) - 3];
  const item = () =>
    pick(random(2) ? ['wood', 'meat', 'water', 'stone', 'bola', 'torch', 'dried-meat'] : Object.keys(pack.items));
  const foes = () => Array.from({ length: 1 + random(3) }, () => pick(Object.keys(pack.creatures)));

  const action = (): WrittenAction => {
    if (table.guided && random(12) === 0) return { own: 'I tame a jackal.', fate: maybe('I grit my teeth.') };
    const shown = Object.keys(world.annals[wanderer]?.opportunities ?? {});
    if (shown.length > 0 && random(6) === 0) return pick(shown);
    const id = pick(BUILT_IN_ACTIONS);
    const target = {
      craft: pick(Object.keys(pack.recipes)),
      build: pick(Object.keys(pack.structures)),
      fight: maybe(other),
      treat: maybe(other),
    }[id as string];
    const direction = id === 'travel' || id === 'sortie' ? pick(DIRECTIONS) : undefined;
    return writeAction({ id, target, direction, fate: maybe('I grit my teeth.', 6) });
  };
  const way = () => pick(DIRECTIONS);
  const outing = () =>
    pick<WrittenAction[]>([
      ['scout', { sortie: way() }, action()],
      [{ sortie: way() }, action(), action()],
      [{ travel: way() }, { travel: way() }],
    ]);
  const sheet = (): OrderSheet => ({
    ...(random(4) === 0
      ? { leg: pick(DIRECTIONS), double: maybe(true) }
      : { actions: maybe(outing()) ?? [action(), action(), maybe(action()) ?? 'sleep'] }),
    fire: maybe({ night: 1 + random(3) }, 2),
    eat: maybe([pick(['meat', 'roots', 'spoiled-meat'])], 5),
    settlers: maybe([{ action: pick(['gather', 'guard', 'extract'] as const) }, { action: 'hunt' as const }]),
  });
  const scene = {
    text: 'A fork.',
    possibilities: [
      { text: 'Go on.', outcome: { battle: foes(), victory: { text: 'Won.' } } },
      { text: 'Rest.', action: 'simple', outcome: {} },
      { text: 'Never.', needs: { flags: ['never'] }, outcome: { text: SECRET } },
    ],
  };
  const happening = () =>
    pick<object>([
      { kind: 'battle', foes: foes() },
      { kind: 'story', story: pick(Object.keys(pack.stories)), private: maybe(true), each: maybe(true) },
      { kind: 'scenes', title: 'Fork', scenes: { start: scene } },
      { kind: 'hard-camp' },
      { kind: 'theft', units: 2 },
      { kind: 'deed', deed: 'A deed.' },
    ]);
  const change = () =>
    pick<object>([
      { type: 'state', wanderer, state: pick(STANDARD_STATES), stage: random(5) },
      { type: 'items', holder: { kind: 'pack', wanderer }, item: item(), count: random(12) },
      { type: 'fate', wanderer, fate: random(4) },
      { type: 'place', wanderer, at: near() },
      { type: 'life', wanderer, alive: random(4) > 0 },
      { type: 'out', wanderer, out: true },
      { type: 'fire', at: body?.at ?? [0, 0], wood: random(4) },
      { type: 'foe', battle: world.battles[0]?.id ?? 'b0', foe: 'f1', taken: random(9) },
      { type: 'battle', battle: world.battles[0]?.id ?? 'b0', result: pick(['won', 'broken-off']) },
      { type: 'story', telling: world.tellings[0]?.id ?? 't0' },
    ]);

  if (world.prompts.length > 0 && random(4) > 0) {
    const prompt = pick(world.prompts);
    const fate = { kind: 'fate', text: 'By a thread.' };
    const judged = {
      kind: 'judge',
      effort: pick(RULED_EFFORTS),
      chance: maybe(4, 2),
      open: maybe(true, 2),
      outcome: { text: 'It works.', gain: { [item()]: 1 } },
      failure: { states: { wounds: 1 }, battle: maybe(foes()) },
    };
    const answers: Record<string, object[]> = {
      scene: [
        { kind: 'choose', index: random(4) },
        { kind: 'choose', index: 0 },
        { kind: 'say', text: 'I sing.' },
        fate,
      ],
      move: [
        { kind: 'move', move: pick(MOVES_AND_TRICKS) },
        { kind: 'move', move: 'strike' },
        { kind: 'say', text: 'I throw sand.' },
        { kind: 'standing' },
        maybe(fate) ?? { kind: 'standing' },
      ],
      action: [judged, judged, { kind: 'decline' }],
      feat: [{ ...judged, move: pick(MOVES), wound: maybe({ on: 'f1', degree: 2 }) }, { kind: 'decline' }],
      round: [
        { kind: 'call', die: pick(['battle', 'death', 4]), who: [pick([wanderer, 'f1'])] },
        {
          kind: 'tell',
          wounds: [{ on: pick([wanderer, 'f1']), degree: 1 }],
          fled: maybe([other], 6),
          fell: maybe([other], 6),
        },
        { kind: 'tell', text: 'So it ends.', end: pick(ENDS) },
      ],
      course: [{ kind: 'lead', direction: way() }, { kind: 'accept' }],
      ruling: [
        { kind: 'rule', outcome: { states: { wounds: 1 }, next: maybe('start') } },
        { kind: 'rule', possibility: { text: 'Or so.', outcome: {} } },
        { kind: 'decline' },
      ],
    };
    const answer = pick(answers[prompt.kind] ?? [{ kind: 'accept' }, { kind: 'accept' }, { kind: 'decline' }, fate]);
    const member = roster.find(({ id }) => id === prompt.for[0])?.member;
    return [{ type: 'answer', prompt: prompt.id, answer }, member ? { member, role: 'player', owner: false } : GUIDE];
  }
  if (table.state.draft && random(2) === 0) return [{ type: 'publish' }, GUIDE];
  if (random(2) === 0)
    return random(3) > 0
      ? [{ type: 'hand-in', wanderer, sheet: sheet() }, own]
      : [{ type: 'resolve-day', force: maybe(true) }, helm];

  return pick<() => [object, Viewer]>([
    () => [{ type: 'overrule', change: change(), reason: 'Because.' }, GUIDE],
    () => [{ type: 'overrule', change: change(), reason: 'Because.' }, GUIDE],
    () => [{ type: 'happen', wanderers: [wanderer, maybe(other) ?? wanderer], happening: happening() }, GUIDE],
    () => [{ type: 'plan', wanderer, slot: pick(SLOTS), happening: happening() }, GUIDE],
    () => [
      {
        type: 'move-items',
        wanderer,
        from: pick(['pack', 'pack', 'store', 'ground']),
        to: pick(['pack', 'store', 'ground', other]),
        items: { [item()]: 1 },
      },
      own,
    ],
    () => [{ type: 'settle', wanderer }, own],
    () => [{ type: 'share-map', wanderer, to: other }, own],
    () => [
      {
        type: 'spend-fate',
        wanderer,
        use: pick(['invent', 'settlers', 'escape', 'rebirth', 'rebirth']),
        text: 'So be it.',
      },
      own,
    ],
    () => [{ type: 'judge-invention', invention: inventions[0]?.id ?? 'i0', item: maybe(item()) }, GUIDE],
    () => [
      { type: 'set-destination', wanderer, destination: { to: near(), via: maybe([near()]), double: maybe(true) } },
      own,
    ],
    () => [
      {
        type: 'set-standing',
        wanderer,
        sheet: maybe(sheet()),
        tactics: { move: pick(MOVES), auto: random(2) === 0, fleeAt: maybe(2) ?? null },
        fate: {
          live: maybe('Not yet.'),
          lighten: maybe('A scratch.'),
          escape: maybe('Gone.'),
          rebirth: maybe('Again.'),
        },
      },
      own,
    ],
    () => [{ type: 'set-absence', wanderer, absent: random(3) === 0, shielded: maybe(true) }, helm],
    () => [{ type: 'add-settler', wanderer, name: 'Ждан', gender: 'masculine' }, GUIDE],
    () => [{ type: 'write', wanderer, text: 'It was so.', to: maybe([other]) }, own],
    () => [{ type: 'note', text: SECRET, at: near() }, GUIDE],
    () => [
      {
        type: 'paint',
        places: [
          { at: near(), terrain: pick(STANDARD_TERRAINS) },
          { at: [900, 900], name: SECRET },
        ],
      },
      GUIDE,
    ],
    () => [{ type: 'make', making: { part: 'creatures', id: 'unmet', entry: { name: SECRET, toughness: 2 } } }, GUIDE],
    () => [{ type: 'move-on' }, helm],
    () => [{ type: pick(['take-back', 'publish']) }, GUIDE],
    () => [
      {
        type: 'configure',
        settings: {
          publish: pick(['auto', 'draft']),
          resolveWhenReady: random(2) === 0,
          options: {
            fuel: pick(['needed', 'scraps']),
            course: pick(['rolled', 'told']),
            battles: pick(['rolled', 'told']),
            sortie: pick(['round-trip', 'each-way']),
          },
        },
      },
      helm,
    ],
    () =>
      pick<[object, Viewer]>([
        [{ type: 'join', name: `N${random(99)}` }, player(4)],
        [{ type: 'admit', wanderer }, helm],
        [{ type: 'admit', wanderer }, helm],
        [{ type: 'remove', wanderer }, helm],
      ]),
  ])();
}
