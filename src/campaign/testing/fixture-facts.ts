import { countsOf } from '../../wastes/model/inventory.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { readView } from '../requests/reading.ts';

/** What a table would miss if an old campaign opened wrongly. When a view changes shape, change this and not the fixtures. */
export async function factsOf(campaigns: Campaigns, campaign: string, person: string) {
  const { view } = await readView(campaigns, { campaign, person });
  const { game, name, members } = view.campaign;
  const seen = view.game;
  const table =
    game === 'feast'
      ? {
          fear: seen.fear,
          characters: seen.characters.map(({ name, hp, stress, hope }) => [name, hp.marked, stress.marked, hope]),
          ingredients: seen.portions.map(({ name, holder }) => [name, holder]),
        }
      : {
          day: seen.day,
          wanderers: seen.wanderers.map(({ person, body }) => [person.name, body.at, body.states, body.fate]),
          items: seen.wanderers.map(({ body }) => countsOf(body.items)),
        };
  return { game, name, members: members.map((member) => member.name), round: view.dice.round, ...table };
}
