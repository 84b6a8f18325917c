import type { WastesCommand } from '../../wastes/model/commands.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import type { WastesView } from '../../wastes/view/types.ts';
import type { Named, Reading, Scene } from './model/types.ts';

export function companyOf(view: WastesView): Named[] {
  return view.roster.filter(({ status }) => status === 'admitted');
}

/** All that a wanderer's post may name in a campaign. */
export function sceneOf(view: WastesView, pack: Pack, author: string): Scene {
  const me = view.wanderers.find(({ person }) => person.id === author);
  const places = Object.values(me?.nearby ?? {}).flatMap(({ at, name, shelter }) =>
    [name, shelter?.name].flatMap((each) => (each ? { name: each, at } : [])),
  );
  return {
    pack,
    author,
    wanderers: companyOf(view),
    settlers: me?.settlers ?? [],
    ...(me && {
      campaign: {
        guided: view.guided,
        at: me.body.at,
        home: me.body.home,
        places,
        yesterday: me.yesterday,
        opportunities: me.opportunities.map(({ id }) => id),
      },
    }),
  };
}

/** What comes with an order sheet. */
export type Enclosures = Partial<Pick<Reading, 'narration' | 'note' | 'gifts' | 'destination'>>;

/** Handing in may resolve the day at once, so all that the day should know of goes before it. */
export function commandsBefore({ gifts = [], destination }: Enclosures, wanderer: string): WastesCommand[] {
  const commands = gifts.map(
    ({ to, items }): WastesCommand => ({ type: 'move-items', wanderer, from: 'pack', to, items }),
  );
  return destination
    ? [...commands, { type: 'set-destination', wanderer, destination: { to: destination } }]
    : commands;
}

/** Words go after the orders: if those are refused, nothing is posted. A note is a post that only the Guide also reads. */
export function commandsAfter({ narration, note }: Enclosures, wanderer: string, view: WastesView): WastesCommand[] {
  const write = (text: string): WastesCommand & { type: 'write' } => ({
    type: 'write',
    wanderer,
    day: view.day,
    text: text.slice(0, LIMITS.post),
  });
  return [
    ...(narration ? [write(narration)] : []),
    ...(note && view.guided ? [{ ...write(note), to: [wanderer] }] : []),
  ];
}

/** A post that only gives something away, or only tells a story, must not hand in a day of Rest. */
export function hasSheet({ sheet, gifts, settled, questions }: Reading): boolean {
  return Object.keys(sheet).length > 0 || gifts.length + settled.length + questions.length === 0;
}
