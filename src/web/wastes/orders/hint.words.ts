import { phrases } from '../../../text/phrases.ts';

export const hintWords = phrases({
  en: {
    gotIt: 'Got it',
    hints: [
      'Tap Morning or Day to choose an Action: Gather finds food, and Extract wins wood. Put some wood on the fire for the night. The forecast below shows how the day will end.',
      'Tap any gauge to see what moves it. A wanderer by a fire can found a Shelter: a home, with a common store and room to build.',
      'When the pack has water and food for a few days, take a Leg to a new Place. The Wanderer screen holds your long aims, and what to do when you are silent.',
    ],
  },
  ru: {
    gotIt: 'Понятно',
    hints: [
      'Нажмите на «Утро» или «День» и выберите Действие: Собирание даёт еду, Добыча — дерево. На ночь подложите дров в костёр. Прогноз ниже покажет, чем кончится день.',
      'Нажмите на любую шкалу, чтобы узнать, от чего она растёт. У костра можно основать Пристанище: это дом, общий запас и место для построек.',
      'Когда в котомке наберётся воды и еды на несколько дней, сделайте Переход в новое Место. На экране «Странник» — дальние цели и заявка на случай, если вы промолчите.',
    ],
  },
});
