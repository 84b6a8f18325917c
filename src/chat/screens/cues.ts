import { present } from '../../text/markup/blocks.ts';
import type { WandererView } from '../../wastes/view/types.ts';
import { type Screen, TODAY } from './card.ts';
import { isRuledInChat, needsDesk } from './rulings.ts';
import type { Seat } from './seat.ts';

/** Something that waits for a member. The bot brings its screen once, when its key first appears. */
export interface Cue {
  readonly key: string;
  readonly screen: Screen;
  readonly wanderer?: string;
  readonly dueAt?: number | null;
  /** The Story whose scene it asks about. */
  readonly telling?: string | undefined;
}

function wanderersCues({ view }: Seat, { person: { id: wanderer, absent }, body }: WandererView): Cue[] {
  const prompts = view.prompts.filter((prompt) => prompt.wanderer === wanderer && prompt.kind !== 'ruling');
  if (prompts.length > 0) {
    return prompts.map((prompt) => ({
      key: `prompt ${prompt.id} ${wanderer}`,
      screen: { name: 'prompt', id: prompt.id },
      wanderer,
      dueAt: prompt.dueAt,
      telling: prompt.kind === 'scene' ? prompt.telling : undefined,
    }));
  }
  if (body.death) return [{ key: `death ${wanderer} ${body.death.day}`, screen: TODAY, wanderer }];
  if (view.phase !== 'orders' || absent) return [];
  const awaited = view.roster.some((entry) => entry.id === wanderer && entry.awaited);
  return [{ key: `orders ${wanderer} ${view.orderDay}`, screen: TODAY, wanderer, dueAt: awaited ? view.dueAt : null }];
}

function rulingCues({ view }: Seat): Cue[] {
  return view.prompts.filter(isRuledInChat).map(({ id }) => ({ key: `ruling ${id}`, screen: { name: 'ruling', id } }));
}

function keepersCues({ view, waitingFor }: Seat): Cue[] {
  const idsIf = (code: string, things: readonly { readonly id: string }[]): string[] =>
    waitingFor.includes(code) ? things.map(({ id }) => `${code} ${id}`) : [];
  return [
    ...idsIf(
      'admit',
      view.roster.filter(({ status }) => status === 'applying'),
    ),
    ...idsIf('ruling', view.prompts.filter(needsDesk)),
    ...idsIf('invention', view.inventions),
    ...present(waitingFor.includes('publish') && 'publish'),
  ].map((key) => ({ key, screen: { name: 'desk' } }));
}

export function cuesOf(seat: Seat): Cue[] {
  return seat.view.ending
    ? []
    : [...seat.own.flatMap((me) => wanderersCues(seat, me)), ...rulingCues(seat), ...keepersCues(seat)];
}

export function newCues(before: Seat, after: Seat): Cue[] {
  const known = cuesOf(before).map(({ key }) => key);
  const fresh = cuesOf(after).filter(({ key }) => !known.includes(key));
  // One desk shows all that waits for the Guide.
  const desk = fresh.find(({ screen }) => screen.name === 'desk');
  return fresh.filter((cue) => cue.screen.name !== 'desk' || cue === desk);
}
