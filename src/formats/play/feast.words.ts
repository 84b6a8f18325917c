import { feastRefusals } from '../../text/feast/refusals.ts';
import type { RefusalWords } from '../../text/refusal.ts';
import type { FeastPlayCode } from './feast-table.ts';

const ownRefusals: RefusalWords<FeastPlayCode> = {
  'character-unknown': {
    en: ({ name }) => `No character is called “${name}”.`,
    ru: ({ name }) => `Персонажа по имени «${name}» нет.`,
  },
  'ingredient-unknown': {
    en: ({ name }) => `Nobody has “${name}”, and it is not in the spoils.`,
    ru: ({ name }) => `Ингредиента «${name}» нет ни в сумках, ни в добыче.`,
  },
  'pot-missing': {
    en: 'A Cook move has no pot. Add one to `pots`.',
    ru: 'Для одной из Готовок не указан котёл. Добавьте его в `pots`.',
  },
};

/** The causes alone: each refusal has its place in the params `line` and `path`. */
export const FEAST_PLAY_REFUSALS: RefusalWords<string> = { ...feastRefusals, ...ownRefusals };
