import { phrases } from '../phrases.ts';

export const feastDemoWords = phrases({
  en: {
    campaign: 'Supper at the Old Ford',
    ranger: 'Willow',
    guardian: 'Bram',
    wizard: 'Sabine',
    honey: 'Cliff-bee comb',
    tail: 'Smoked newt tail',
    berries: 'Bog cranberries',
    moss: 'Humming lichen',
    boar: 'Mossback boar',
    ribs: 'Boar ribs',
    lard: 'Juniper lard',
    stew: 'Ferryman’s stew',
    method: 'Brown the tail, drown it in cranberries, and stir in the comb only when the pot is off the fire.',
  },
  ru: {
    campaign: 'Ужин у Старого брода',
    ranger: 'Ива',
    guardian: 'Брам',
    wizard: 'Сабина',
    honey: 'Соты скальных пчёл',
    tail: 'Копчёный хвост тритона',
    berries: 'Болотная клюква',
    moss: 'Гудящий лишайник',
    boar: 'Мшистый вепрь',
    ribs: 'Рёбра вепря',
    lard: 'Можжевеловое сало',
    stew: 'Похлёбка паромщика',
    method: 'Обжарить хвост, засыпать клюквой, а соты вмешать, только когда котёл снят с огня.',
  },
});
