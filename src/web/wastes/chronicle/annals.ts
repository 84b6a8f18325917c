import type { Names } from '../../../text/wastes/names.ts';
import { wordDeath } from '../../../text/wastes/report/camp.ts';
import type { Milestone } from '../../../wastes/model/campaign.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import type { Chronicle } from '../../../wastes/view/types.ts';
import { chronicleWords } from './chronicle.words.ts';

function wordMilestone(milestone: Milestone, wanderers: readonly string[], names: Names): string {
  const say = chronicleWords[names.language];
  const who = names.group(wanderers.toSorted());
  switch (milestone.kind) {
    case 'arrived':
    case 'reborn':
    case 'shelter':
      return say[milestone.kind](who);
    case 'died':
      return wanderers.map((id) => wordDeath(id, milestone.cause, names)).join(' ');
    case 'built':
      return say.built(who, names.thing('structures', milestone.structure, 'acc'));
    case 'victory': {
      const [first = '', second] = milestone.foes;
      return say.victory(who, {
        name: names.foes(milestone.foes),
        gender: second ? 'plural' : names.creature(first).gender,
      });
    }
    case 'story':
      return [
        say.story(who, names.text(milestone.text), names.text(milestone.chose ?? '').replace(/\.$/, '')),
        ...(milestone.came ? [say.came(milestone.came.map((text) => names.text(text)).join(' '))] : []),
      ].join(' ');
    case 'aim':
      return say.aim(who, names.text(entryOf(names.pack.aims, milestone.aim)?.title ?? '…'));
    default:
      return say[milestone.kind](who, names.text(milestone.text));
  }
}

/** Each day on which something is worth telling. What several did together is told once. */
export function annalsOf(
  milestones: readonly Milestone[],
  names: Names,
): { readonly day: number; readonly text: string }[] {
  const shared = new Map<string, { milestone: Milestone; wanderers: string[] }>();
  for (const milestone of milestones) {
    const key = JSON.stringify({ ...milestone, wanderer: null });
    shared.set(key, {
      milestone,
      wanderers: [...new Set([...(shared.get(key)?.wanderers ?? []), milestone.wanderer])],
    });
  }
  const days = new Map<number, string[]>();
  for (const { milestone, wanderers } of shared.values())
    days.set(milestone.day, [...(days.get(milestone.day) ?? []), wordMilestone(milestone, wanderers, names)]);
  return [...days].map(([day, sentences]) => ({ day, text: sentences.join(' ') }));
}

/** One wanderer's life in figures. */
export function wordLife(life: Chronicle['wanderers'][number], names: Names): string {
  const say = chronicleWords[names.language];
  const felled = Object.entries(life.felled).flatMap(([id, count]) => Array<string>(count).fill(id));
  const facts = [
    life.legs > 0 && say.legs(life.legs),
    life.roadPlaces && say.road(life.roadPlaces),
    life.fatesSpent > 0 && say.fates(life.fatesSpent),
    life.deaths > 0 && say.deaths(life.deaths),
    felled.length > 0 && say.felled(names.foes(felled)),
    !life.alive && say.fallen(life),
  ];
  return facts.filter(Boolean).join('; ') || say.stayed;
}
