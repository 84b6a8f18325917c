import type { RefusalWords } from '../../text/refusal.ts';
import type { WastesPlayCode } from './wastes.ts';

export const WASTES_PLAY_REFUSALS: RefusalWords<WastesPlayCode> = {
  'nobody-named': {
    en: ({ name }) => `No wanderer is called “${name}”.`,
    ru: ({ name }) => `Странника по имени «${name}» нет.`,
  },
  'named-twice': {
    en: ({ name }) => `“${name}” already has orders for this day.`,
    ru: ({ name }) => `У странника «${name}» на этот день уже есть заявка.`,
  },
  'answer-unused': {
    en: 'The day asked nothing that this answers.',
    ru: 'За день не возникло вопроса, к которому подошёл бы этот ответ.',
  },
  'unknown-purpose': {
    en: ({ purpose, known }) => `No die is rolled for “${purpose}”. Dice are rolled for: ${known}.`,
    ru: ({ purpose, known }) => `Для «${purpose}» кость не бросают. Её бросают для: ${known}.`,
  },
  'endless-battle-die': {
    en: ({ day }) =>
      `On day ${day} a Battle Die would show 6 for ever. List its faces under “battle” or “foe”, or choose another default.`,
    ru: ({ day }) =>
      `В день ${day} на Кости Боя без конца выпадала бы шестёрка. Перечислите грани в «battle» или «foe» либо смените «default».`,
  },
};
