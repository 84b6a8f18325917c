import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { memo } from '../../game/memo.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';
import { packOf } from '../model/house.ts';
import { offersOpportunities } from '../rules/actions/opportunities.ts';
import type { Pack } from '../ruleset/index.ts';
import { picked } from './disclosure.ts';
import { withoutHiddenRules } from './hidden-states.ts';

/** The parts of a pack that are rules, which every player may read. */
const RULES: readonly string[] = [
  'format',
  'name',
  'languages',
  'options',
  'rules',
  'world',
  'pacing',
  'kit',
  'items',
  'terrains',
  'states',
  'actions',
  'without',
  'chapters',
  'recipes',
  'structures',
  'landmarks',
  'epithets',
  'settlers',
  'hardships',
  'opportunities',
  'aims',
  'deeds',
] satisfies (keyof Pack)[];

/** The Guide's own creatures that these wanderers have met or heard of. The chronicle of an ended campaign names all. */
function metBy({ pack, house, world }: WastesState, eyes: readonly WandererId[]): string[] {
  const annals = world.ending ? Object.values(world.annals) : eyes.map((id) => world.annals[id]);
  return Object.keys(house.creatures).filter(
    (id) => !pack.creatures[id] && (world.met.includes(id) || annals.some((own) => own?.met?.includes(id))),
  );
}

const rulesOf = memo((whole: Pack): ((pack: Pack) => Pack) =>
  memo((pack: Pack) => ({
    ...withoutHiddenRules(picked(whole, RULES)),
    stories: {},
    creatures: picked(whole.creatures, Object.keys(pack.creatures)),
  })),
);

/** The rules' content, with no Story, and none of the Guide's creatures that these wanderers know nothing of. */
export function knownPack(shown: WastesState, eyes: readonly WandererId[]): Pack {
  const whole = packOf(shown);
  const rules = rulesOf(whole)(shown.pack);
  const met = metBy(shown, eyes);
  return met.length === 0 ? rules : { ...rules, creatures: { ...rules.creatures, ...picked(whole.creatures, met) } };
}

/** W9.8: whether any may come, or have come. A table where none do is not sent them, since they are a quarter of the rules' size. */
export function hasOpportunities(shown: WastesState): boolean {
  return offersOpportunities(shown) || Object.values(shown.world.annals).some((annals) => annals.opportunities);
}

const digestOf = memo((content: object): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(content)))).slice(0, 12),
);

/** It is made from what they may read, since a count of changes would tell of the Guide's secret ones. */
export function knownPackVersion(shown: WastesState, eyes: readonly WandererId[]): string {
  const whole = packOf(shown);
  const met = metBy(shown, eyes).flatMap((id) => whole.creatures[id] ?? []);
  return [rulesOf(whole)(shown.pack), ...met].map((part) => digestOf(part)).join('.');
}
