import { z } from 'zod';
import type { Language } from '../../game/language.ts';
import type { Refusal } from '../../result/result.ts';
import { feastSentence } from '../../text/feast/events.ts';
import { type RefusalWords, type WordedRefusal, wordRefusal } from '../../text/refusal.ts';
import { Names } from '../../text/wastes/names.ts';
import { wastesRefusals } from '../../text/wastes/refusals.ts';
import { reportOf } from '../../text/wastes/report/index.ts';
import { plainReport } from '../../text/wastes/report/plain.ts';
import { packOf } from '../../wastes/model/house.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import { decodeText, type Source } from '../decode.ts';
import { FILE_REFUSALS, placed } from '../file.words.ts';
import { checkDocument } from '../schema-check.ts';
import { PACK_REFUSALS } from '../wastes-pack/pack.words.ts';
import { readYaml, type SourceDocument } from '../yaml.ts';
import { type PlayedFeast, playFeast } from './feast.ts';
import { FEAST_PLAY_REFUSALS } from './feast.words.ts';
import { playWastes } from './wastes.ts';
import { WASTES_PLAY_REFUSALS } from './wastes.words.ts';
import type { PlayedDay } from './wastes-result.ts';

export interface PlayOptions {
  readonly language: Language;
  /** Called only for a file of the Wastes. */
  readonly pack: () => Pack;
}

export type PlayResult = { readonly days: readonly PlayedDay[] } | Omit<PlayedFeast, 'events'>;

export type Played =
  | { readonly ok: true; readonly result: PlayResult; readonly text: string }
  | { readonly ok: false; readonly error: WordedRefusal };

const gameSchema = z.object({ game: z.enum(['wastes', 'feast']) });

/** A fault of the file's own words its place itself; a rule's refusal is given one here. */
function refused(refusal: Refusal, causes: RefusalWords<string>, language: Language): Played {
  const faults = { ...PACK_REFUSALS, ...FILE_REFUSALS };
  if (!Object.hasOwn(causes, refusal.code)) return { ok: false, error: wordRefusal(faults, refusal, language) };
  const error = wordRefusal(causes, refusal, language);
  const cause = (): string => error.message;
  return { ok: false, error: { ...error, message: placed(cause, cause)[language](refusal.params ?? {}) } };
}

function playedWastes(document: SourceDocument, pack: Pack, language: Language): Played {
  const played = playWastes(document, pack);
  if (!played.ok) return refused(played.refusal, { ...wastesRefusals(pack), ...WASTES_PLAY_REFUSALS }, language);
  const { days, state, events } = played.value;
  const names = new Names(language, packOf(state), state.roster);
  const lines = reportOf(
    events.map((event, seq) => ({ seq, event })),
    names,
  );
  const told = lines.filter(({ day, event }) => day <= days.length && event.type !== 'ordered');
  return { ok: true, result: { days }, text: plainReport(told, names) };
}

function playedFeast(document: SourceDocument, language: Language): Played {
  const played = playFeast(document);
  if (!played.ok) return refused(played.refusal, FEAST_PLAY_REFUSALS, language);
  const { events, ...result } = played.value;
  const lines = events.map((event) => feastSentence(event, language) + (event.rule ? `  [${event.rule}]` : ''));
  return { ok: true, result, text: lines.join('\n') };
}

/** Plays a file of either game: its result for a script, and its journal for a person. */
export function playFile(source: Source, { language, pack }: PlayOptions): Played {
  const text = decodeText(source);
  const document = text.ok ? readYaml(text.value) : text;
  if (!document.ok) return refused(document.refusal, {}, language);
  const kind = checkDocument(document.value, gameSchema);
  if (!kind.ok) return refused(kind.refusal, {}, language);
  return kind.value.game === 'wastes'
    ? playedWastes(document.value, pack(), language)
    : playedFeast(document.value, language);
}
