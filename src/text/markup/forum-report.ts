import { stageOf } from '../../wastes/rules/states.ts';
import { forumShares, type Share } from '../../wastes/view/forum.ts';
import type { WandererView } from '../../wastes/view/types.ts';
import { phrases } from '../phrases.ts';
import type { Names } from '../wastes/names.ts';
import { reportOf } from '../wastes/report/index.ts';
import { type Block, heading, line, present } from './blocks.ts';
import { dayTitle, entryOf, isWorthTelling } from './wastes.ts';

const words = phrases({
  en: { states: 'States:', things: 'Things:', fate: 'Fates:', nothing: 'nothing' },
  ru: { states: 'Состояния:', things: 'Вещи:', fate: 'Жребии:', nothing: 'ничего' },
});

export interface ForumReport {
  readonly post: readonly Block[];
  readonly messages: readonly { readonly wanderer: string; readonly blocks: readonly Block[] }[];
}

/** The hour leads its first line, since a heading for each would be most of a wanderer's part. */
function shareBlocks({ entries }: Share, names: Names): Block[] {
  const lines = reportOf(entries, names).filter(isWorthTelling);
  return lines.map((entry, at) => {
    const block = entryOf(entry, names);
    const opens =
      block.kind === 'line' && !lines.slice(0, at).some(({ kind, hour }) => kind === 'fact' && hour === entry.hour);
    return opens ? { ...block, lead: `${names.terms.hours[entry.hour]}.` } : block;
  });
}

function wandererSheet({ body }: WandererView, names: Names): Block[] {
  const say = words[names.language];
  const states = names.ruleset.states.all
    .filter(({ shown }) => shown !== 'hidden')
    .map(({ id }) => names.staged(id, stageOf(body.states, id)));
  return present(
    !body.death && line(states.join(' · '), say.states),
    !body.death && line(names.lots(body.items) || say.nothing, say.things),
    line(String(body.fate), say.fate),
  );
}

/** A day of the Guide's journal as one post, and a private message for each wanderer who has a secret in it. */
export function forumReport(
  journal: Parameters<typeof forumShares>[0],
  day: number,
  /** The wanderers whose sheets are added, as they now stand. */
  sheets: readonly WandererView[],
  names: Names,
  campaign: string,
): ForumReport {
  const { open, secret } = forumShares(journal);
  const titled = (blocks: readonly Block[]): Block[] =>
    blocks.length > 0 ? [dayTitle(day, names, campaign), ...blocks] : [];
  const partOf = (wanderers: readonly string[]): Block[] => {
    const told = open.filter((share) => share.wanderers.join() === wanderers.join());
    const sheet = sheets.find(({ person }) => person.id === wanderers.join());
    const blocks = [
      ...told.flatMap((share) => shareBlocks(share, names)),
      ...(sheet ? wandererSheet(sheet, names) : []),
    ];
    return blocks.length > 0 && wanderers.length > 0 ? [heading(names.group(wanderers).name), ...blocks] : blocks;
  };
  const casts = open.map(({ wanderers }) => wanderers);
  const alone = new Set([
    ...sheets.map(({ person }) => person.id),
    ...casts.filter(({ length }) => length === 1).flat(),
  ]);
  return {
    post: titled([[], ...casts.filter(({ length }) => length > 1), ...[...alone].map((id) => [id])].flatMap(partOf)),
    messages: secret
      .map((share) => ({ wanderer: share.wanderers.join(), blocks: titled(shareBlocks(share, names)) }))
      .filter(({ blocks }) => blocks.length > 0),
  };
}
