import type { Identity, Revision } from '../../campaign/state/revision.ts';
import { viewOf } from '../../campaign/state/views.ts';
import type { Language } from '../../game/language.ts';
import type { Viewer } from '../../game/people.ts';
import type { Refusal } from '../../result/result.ts';
import { aside, type Block } from '../../text/markup/blocks.ts';
import { type WordedRefusal, wordRefusal } from '../../text/refusal.ts';
import { Names } from '../../text/wastes/names.ts';
import type { SeenPlace, WastesState } from '../../wastes/model/campaign.ts';
import { samePoint } from '../../wastes/model/grid.ts';
import { mapFor, packFor } from '../../wastes/view/queries.ts';
import type { PlaceView, WandererView, WastesView } from '../../wastes/view/types.ts';
import { todayWords } from './today.words.ts';

/** All that a message about a Wastes campaign is made from. The state is not in it, so no screen can show a secret. */
export interface Seat {
  readonly title: string;
  readonly viewer: Viewer;
  readonly view: WastesView;
  readonly waitingFor: readonly string[];
  readonly names: Names;
  /** The viewer's own wanderers. The Guide's view has everyone's. */
  readonly own: readonly WandererView[];
  readonly me: WandererView | undefined;
  known(wanderer: string): readonly SeenPlace[];
  refusal(refusal: Refusal): string;
}

export type Player = Seat & { readonly me: WandererView };

export function withRule({ message, rule }: Pick<WordedRefusal, 'message' | 'rule'>): string {
  return rule ? `${message} (${rule})` : message;
}

export function seatOf(campaign: Identity, revision: Revision, viewer: Viewer, language: Language): Seat {
  const state = revision.state as WastesState;
  const { game, waitingFor } = viewOf(campaign, revision, viewer);
  const view = game as WastesView;
  const own = view.wanderers.filter(({ person }) => person.member === viewer.member);
  const { refusals, refusalsIn } = campaign.hosted;
  return {
    title: revision.roster.name,
    viewer,
    view,
    waitingFor,
    names: new Names(language, packFor(state, viewer), view.roster),
    own,
    me: own.findLast(({ body }) => !body.death) ?? own.at(-1),
    known(wanderer): readonly SeenPlace[] {
      const map = mapFor(state, { wanderer }, viewer);
      return map.ok ? map.value.places : [];
    },
    refusal: (refusal) => withRule(wordRefusal(refusalsIn?.(state) ?? refusals, refusal, language)),
  };
}

export function playing(seat: Seat, wanderer: string | undefined): Seat {
  return { ...seat, me: seat.own.find(({ person }) => person.id === wanderer) ?? seat.me };
}

export function placeOf({ view, me }: Player): PlaceView | undefined {
  return view.places.find(({ at }) => samePoint(at, me.body.at));
}

/** On the campaign's clock, since Telegram does not tell a reader's. */
export function dueLine({ view, names: { language } }: Seat, dueAt: number | null): Block | undefined {
  if (dueAt === null) return undefined;
  const { timeZone } = view.settings;
  const parts = { day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;
  return aside(todayWords[language].due(new Date(dueAt).toLocaleString(language, { ...parts, timeZone })));
}
