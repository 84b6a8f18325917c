import type { Change } from '../../campaign/live/live-campaign.ts';
import { entriesOf, viewOf } from '../../campaign/state/views.ts';
import type { FeastEvent } from '../../feast/model/events.ts';
import type { FeastView, PotView } from '../../feast/view-types.ts';
import type { Language } from '../../game/language.ts';
import { THE_PUBLIC } from '../../game/people.ts';
import { feastSentence } from '../../text/feast/events.ts';
import { type Block, line, title } from '../../text/markup/blocks.ts';
import { dishBlocks, potBlocks } from '../../text/markup/feast.ts';
import { newsWords } from './news.words.ts';

export const FEAST_NEWS: readonly FeastEvent['type'][] = [
  'dish-done',
  'meal-served',
  'recipe-named',
  'pot-corrected',
  'undone',
];

function dishesOf({ rest }: FeastView): readonly PotView[] {
  return rest?.pots.filter(({ next }) => next === 'done') ?? [];
}

/** A message for each dish that is done or named, and a correction when one is undone or its rating is changed. */
export function feastNews({ campaign, before, after, lines }: Change, language: Language): Block[][] {
  const say = newsWords[language];
  const was = viewOf(campaign, before, THE_PUBLIC).game as FeastView;
  const view = viewOf(campaign, after, THE_PUBLIC).game as FeastView;
  const dish = (number: number): PotView | undefined => dishesOf(view).find((pot) => pot.number === number);
  const correction = (text: string): Block[] => [title(say.correction(after.roster.name)), line(text)];
  return entriesOf(campaign, after, THE_PUBLIC, lines).flatMap((entry): Block[][] => {
    const event = entry.kind === 'game' ? (entry.event as FeastEvent) : undefined;
    switch (event?.type) {
      case 'meal-served':
      case 'dish-done': {
        const pot = dish(event.pot);
        return pot ? [potBlocks(pot, view, language)] : [];
      }
      case 'recipe-named':
        return event.name ? [dishBlocks(event, undefined, language)] : [];
      case 'pot-corrected':
        return dish(event.pot) && event.change.field === 'rating' ? [correction(feastSentence(event, language))] : [];
      case 'undone':
        return dishesOf(was).flatMap(({ number, rating }) => {
          const pot = dish(number);
          if (pot?.rating === rating) return [];
          return [[...correction(say.dishUndone(rating)), ...(pot ? potBlocks(pot, view, language) : [])]];
        });
      default:
        return [];
    }
  });
}
