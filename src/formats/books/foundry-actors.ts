import { LIMITS } from '../../feast/model/limits.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { excerpt } from '../schema-check.ts';
import type { PlacedRecord } from '../table/record-table.ts';
import { type EntryCode, isHitPoints, readEntries, readName } from './entries.ts';
import { type CharacterDraft, characterNumbers } from './foundry-character.ts';
import { applyChanges, at, changesOf, integerAt } from './foundry-effects.ts';

export type ActorCode = EntryCode | 'other-system' | 'other-actor' | 'too-many-rows';

interface Adversary {
  readonly name: string;
  readonly hp: number | undefined;
}

export interface Actors {
  readonly creatures: readonly Adversary[];
  readonly characters: readonly CharacterDraft[];
  /** Companions, environments and the like. */
  readonly leftOut: readonly string[];
}

function systemOf(actor: unknown): unknown {
  return at(actor, '_stats.systemId') ?? at(actor, '_stats.exportSource.systemId') ?? 'daggerheart';
}

function readActor(actor: unknown): Result<Adversary | CharacterDraft, ActorCode> {
  const written = at(actor, 'name');
  const name = readName(typeof written === 'string' ? written : '');
  if (!name.ok) return name;
  if (systemOf(actor) !== 'daggerheart') return refuse('other-system', undefined, { value: excerpt(systemOf(actor)) });
  const type = at(actor, 'type');
  if (type === 'character') return ok({ name: name.value, numbers: characterNumbers(actor) });
  if (type !== 'adversary') return refuse('other-actor', undefined, { name: name.value });
  // `value` beside it counts the marked Hit Points, and says nothing of the creature's size.
  const key = 'system.resources.hitPoints.max';
  const hp = applyChanges(
    integerAt(actor, key),
    changesOf(actor).filter((change) => change.key === key),
  );
  return ok({ name: name.value, hp: isHitPoints(hp) ? hp : undefined });
}

/** Actors of other types are left out of a list. A file of nothing else is refused. */
export function readActors(records: readonly PlacedRecord[]): Result<Actors, ActorCode> {
  if (records.length > LIMITS.book) return refuse('too-many-rows', undefined, { limit: LIMITS.book });
  const isOther = ({ value }: PlacedRecord): boolean =>
    systemOf(value) === 'daggerheart' && !['adversary', 'character'].includes(at(value, 'type') as string);
  const wanted = records.filter((record) => !isOther(record));
  const actors = readEntries(wanted.length > 0 ? wanted : records, ({ value }) => readActor(value));
  if (!actors.ok) return actors;
  return ok({
    creatures: actors.value.filter((actor) => 'hp' in actor),
    characters: actors.value.filter((actor) => 'numbers' in actor),
    leftOut: records.filter(isOther).map(({ value }) => excerpt(at(value, 'name') ?? '?')),
  });
}
