import type { Viewer } from '../../game/people.ts';
import type { WastesState } from '../model/campaign.ts';
import { DUTIES } from '../model/settings.ts';
import { type Random, randomCommand } from './random-play.ts';
import { GUIDE, player, type Table } from './table.ts';

/** One of two campaigns with the same seed and dice. It has a Guide, and `player(1)` and `player(2)` play `w1` and `w2`. */
export interface Twin {
  state(): WastesState;
  /** Gives the refusal's code, or null. */
  send(command: object, actor: Viewer): Promise<string | null>;
}

export function twinSetup(random: Random) {
  return {
    land: 'seeded',
    tutorial: false,
    reports: random(2) ? 'open' : 'witnessed',
    duties: Object.fromEntries(DUTIES.map((duty) => [duty, ['human', 'suggest', 'auto'][random(3)]])),
  };
}

const MOST_ANSWERS = 100;
const KEEPS_THE_ROSTER = /^(?!join|admit|remove)/;
const STAYS_IN_A_DRAFT = /^(overrule|happen|answer|add-settler|move-on|note)$/;
const item = (name: string) => ({ part: 'items', id: 'charm', entry: { name, weight: 1 } });
const beast = (name: string) => ({ part: 'creatures', id: 'beast', entry: { name, toughness: 3 } });

/**
 * Plays the two alike at random, but for things that neither the player of `w2` nor the public may know.
 * `compare` is called whenever both have had their turn. Gives the number of secrets that the twins accepted.
 */
export async function playTwins(
  twins: readonly [Twin, Twin],
  random: Random,
  { rounds, ending }: { rounds: number; ending: 'private' | 'dead' },
  compare: (refusals: (string | null)[]) => Promise<void>,
): Promise<number> {
  const [one, other] = twins;
  const world = () => one.state().world;
  let secrets = 0;
  const word = () => `secret ${random(1_000_000)}`;

  async function both(command: object, actor = GUIDE) {
    const refusals = [await one.send(command, actor), await other.send(command, actor)];
    await compare(actor.member === player(2).member ? refusals : []);
  }
  async function secretly(twin: Twin, command: object, actor = GUIDE) {
    if ((await twin.send(command, actor)) === null) secrets++;
  }
  async function differently(make: (twin: Twin) => object, actor = GUIDE) {
    for (const twin of twins) await secretly(twin, make(twin), actor);
    await compare([]);
  }
  function drawn(twin: Twin, types: RegExp): [object, Viewer] {
    for (;;) {
      const [command, actor] = randomCommand({ state: twin.state(), guided: true } as Table, random);
      const played = twin.state().roster.findIndex(({ member }) => member === actor.member);
      if (types.test((command as { type: string }).type))
        return [JSON.parse(JSON.stringify(command)), played < 0 ? GUIDE : player(played + 1)];
    }
  }
  const overrule = (change: object) => ({ type: 'overrule', change, reason: 'So.' });
  const sheetOfW1 = () => ({ ...drawn(one, /^hand-in$/)[0], wanderer: 'w1' });

  /** Ids are sequence numbers, and a settler's keys their dice, so the twin that is behind takes notes to catch up. */
  async function levelIds() {
    for (const [twin, ahead] of [twins, [other, one]])
      while (twin.state().serial < ahead.state().serial) await secretly(twin, { type: 'note', text: word() });
  }

  /** Both are alive at dawn, and nothing is asked. */
  async function calm(publish: string) {
    await both({ type: 'configure', settings: { publish, resolveWhenReady: false } });
    for (let turn = 0; turn < MOST_ANSWERS && world().prompts.length > 0; turn++) await both({ type: 'move-on' });
    for (const wanderer of ['w1', 'w2']) {
      await both({ type: 'set-absence', wanderer, absent: false });
      await both(overrule({ type: 'life', wanderer, alive: true }));
    }
    await both({ type: 'publish' });
  }

  async function atTheDesk() {
    await differently(() => ({ type: 'write', text: word(), to: ['w1'] }));
    await secretly(other, { type: 'note', text: word(), wanderer: 'w2' });
    await secretly(other, { type: 'paint', places: [{ at: [500, random(99)], name: word() }] });
    await secretly(other, { type: 'make', making: beast(word()) });
    const happening = { kind: 'deed', deed: word() };
    await secretly(other, { type: 'plan', wanderer: 'w2', day: 9000, slot: 'day', happening });
    await compare([]);
    await levelIds();
  }

  async function inADiscardedDraft() {
    await calm('draft');
    await both({ type: 'hand-in', wanderer: 'w1', sheet: {} }, player(1));
    await differently(sheetOfW1, player(1));
    await both({ type: 'resolve-day' });
    const { at } = one.state().draft!.world.wanderers.w2!;
    for (let turn = 0; turn < 4; turn++) await differently((twin) => drawn(twin, STAYS_IN_A_DRAFT)[0]);
    await differently(() => ({ type: 'paint', places: [{ at, name: word() }] }));
    await differently(() => ({ type: 'make', making: item(word()) }));
    await differently(() => ({ type: 'write', wanderer: random(2) ? 'w2' : undefined, text: word() }));
    await levelIds();
    await both({ type: 'write', wanderer: 'w2', text: 'Still waiting.' }, player(2));
    await both({ type: 'describe', wanderer: 'w2', about: 'Patient.' }, player(2));
    await both({ type: 'spend-fate', wanderer: 'w2', use: 'rebirth', text: 'Am I dead?' }, player(2));
    // Paint, the workshop and orders outlive a take-back.
    await both({ type: 'paint', places: [{ at, name: 'Plain' }] });
    await both({ type: 'make', making: item('charm') });
    await both({ type: 'take-back', narration: 'discard' });
    await both({ type: 'hand-in', wanderer: 'w1', sheet: {} }, player(1));
  }

  const story = (outcome: object, more: object) => ({
    type: 'happen',
    wanderers: ['w1'],
    happening: {
      kind: 'scenes',
      title: word(),
      scenes: { start: { text: word(), possibilities: [{ text: word(), outcome }] } },
      ...more,
    },
  });

  /** It ends the comparison, since Wounds and spoils would tell in the days after. */
  async function besideAPrivateBattle() {
    await calm('auto');
    await both(overrule({ type: 'place', wanderer: 'w1', at: world().wanderers.w2!.at }));
    await both(overrule({ type: 'state', wanderer: 'w1', state: 'wounds', stage: 0 }));
    const battle = (foes: string[]) => ({
      type: 'happen',
      wanderers: ['w1'],
      happening: { kind: 'battle', foes, private: true },
    });
    const manual = { type: 'set-standing', wanderer: 'w1', tactics: { auto: false } };
    await both(manual, player(1));
    await both(overrule({ type: 'fate', wanderer: 'w1', fate: 3 }));
    await secretly(other, { type: 'make', making: beast(word()) });
    const outcome = { text: word(), battle: ['beast'], victory: { gain: { wood: 3 }, grantFate: true } };
    await secretly(other, random(2) ? story(outcome, { private: true }) : battle(['beast']));
    await compare([]);
    for (let turn = 0; turn < MOST_ANSWERS && other.state().world.prompts.length > 0; turn++) {
      await secretly(other, ...drawn(other, /^answer$/));
      const { states, death } = other.state().world.wanderers.w1!;
      if (death) return;
      // Anyone can see a Wound, so the other twin's wanderer gets the same one from the Guide, in private.
      if (states.wounds !== world().wanderers.w1!.states.wounds) {
        await secretly(one, battle(['wolf']));
        await secretly(one, overrule({ type: 'state', wanderer: 'w1', state: 'wounds', stage: states.wounds }));
      }
      await compare([]);
    }
  }

  async function deadAndFarAway() {
    await calm('auto');
    await both({ type: 'configure', settings: { reports: 'witnessed' } });
    await both(overrule({ type: 'place', wanderer: 'w1', at: [300, 300] }));
    await both(overrule({ type: 'life', wanderer: 'w2', alive: false }));
    await differently(() => story({ text: word(), gain: { wood: 1 + random(9) } }, {}));
    const choice = { kind: 'choose', index: 0 };
    await differently(
      (twin) => ({ type: 'answer', prompt: twin.state().world.prompts[0]?.id, answer: choice }),
      player(1),
    );
    await differently(() => ({ type: 'settle', wanderer: 'w1', name: word() }), player(1));
  }

  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < 12; turn++) await both(...drawn(one, KEEPS_THE_ROSTER));
    await (round % 2 ? atTheDesk() : inADiscardedDraft());
  }
  await (ending === 'private' ? besideAPrivateBattle() : deadAndFarAway());
  return secrets;
}
