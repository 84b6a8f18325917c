import type { Language } from '../../game/language.ts';
import { phrases } from '../../text/phrases.ts';
import type { WastesTypes } from '../../wastes/view/types.ts';
import type { Demo } from '../hosted-game.ts';

const words = phrases({
  en: {
    name: 'Three by a Spring',
    wanderers: { hunter: 'Willow', builder: 'Garth', healer: 'Mira' },
    opening:
      'On the ninth day the dust settles, and there is a spring, with an old fire ring beside it. Somebody lived here once. Now it is your turn.',
    diary:
      'Garth says the roof comes first. I say supper does. We each went and did our own, and by the fire we agreed that we had both been right.',
    morning:
      'Frost on the stones this morning. Mira and Garth have handed in their orders; only Willow’s are missing. Pick her three Actions, read the forecast, and send them: the day will play itself out.',
  },
  ru: {
    name: 'Трое у родника',
    wanderers: { hunter: 'Ива', builder: 'Ждан', healer: 'Мира' },
    opening:
      'На девятый день пыль улеглась, и вы увидели родник, а рядом — старое кострище. Когда-то здесь жили. Теперь ваш черёд.',
    diary:
      'Ждан твердит, что сперва крыша. Я — что сперва ужин. Каждый пошёл делать своё, а у костра сошлись на том, что правы оба.',
    morning:
      'Утром на камнях иней. Мира и Ждан заявки уже подали, дело за Ивой. Выберите ей три Действия, загляните в прогноз и отправляйте — день разыграется сам.',
  },
});

/** One day has been lived, and the second lacks one order sheet. Every command is legal whatever the dice do. */
export function wastesDemo(language: Language): Demo<WastesTypes> {
  const { name, wanderers, opening, diary, morning } = words[language];
  return {
    name,
    setup: {
      tutorial: false,
      promptMinutes: null,
      resolveWhenReady: false,
      places: [{ at: [0, 0], terrain: 'plain', water: true, shelter: true }],
      wanderers: [
        {
          name: wanderers.hunter,
          gender: 'feminine',
          outfit: { items: { knife: 1, spear: 1, wood: 3, 'dried-meat': 3, water: 2 } },
        },
        {
          name: wanderers.builder,
          gender: 'masculine',
          outfit: { items: { axe: 1, wood: 6, fibre: 4, 'dried-meat': 3 } },
        },
        {
          name: wanderers.healer,
          gender: 'feminine',
          outfit: { items: { bandage: 2, medicine: 1, roots: 3, compass: 1 } },
        },
      ],
    },
    commands: [
      { type: 'write', text: opening },
      { type: 'hand-in', wanderer: 'w1', sheet: { actions: ['gather', 'gather', 'sleep'], fire: { night: 1 } } },
      { type: 'hand-in', wanderer: 'w2', sheet: { actions: [{ build: 'hut' }, 'rest', 'sleep'] } },
      { type: 'hand-in', wanderer: 'w3', sheet: { actions: ['scout', 'sleep', 'guard'] } },
      { type: 'resolve-day', force: true },
      { type: 'write', wanderer: 'w1', day: 1, text: diary },
      {
        type: 'overrule',
        change: { type: 'night', cold: true },
        reason: language === 'ru' ? 'Ударил заморозок' : 'A frost has come',
      },
      { type: 'hand-in', wanderer: 'w2', sheet: { actions: [{ build: 'hut' }, 'rest', 'sleep'] } },
      { type: 'hand-in', wanderer: 'w3', sheet: { actions: ['gather', 'rest', 'sleep'] } },
      { type: 'configure', settings: { resolveWhenReady: true } },
      { type: 'write', text: morning },
    ],
  };
}
