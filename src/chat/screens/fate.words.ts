import { phrases } from '../../text/phrases.ts';

export const fateWords = phrases({
  en: {
    title: (count: number): string => `Fates: ${count}`,
    describe: 'Describe how it happens. A Fate is spent only with your words.',
    elsewhere:
      'Other uses are offered at their moment: another way in a Story, a harder blow, a lighter Wound, cheating the Death Die, and on the order sheet an Action that a State bars.',
    ownInvention: 'An invention of my own',
    asked: 'Waiting for the Guide',
    standing: 'Standing orders',
    standingHint:
      'What your wanderer does while you are silent. To change the day’s orders here, fill in a sheet and make it standing.',
    tactics: 'In Battle',
    fleeAt: (wounds: number): string => `Flee at Wounds ${wounds}`,
    neverFlee: 'Never flee',
    auto: 'Fight without asking me',
    tricks: 'Use a torch and bait',
    join: 'Join companions’ Battles',
    grave: 'Offer Fate only when it may kill',
    absent: 'I am away: do not wait for me',
    standingFate: 'Fate without asking',
    uses: {
      live: 'Cheat death',
      lighten: 'Lighten a grave Wound',
      escape: 'Escape instead of fleeing',
      rebirth: 'Be reborn',
    },
    finish: (aim: string): string => `End the campaign: ${aim}`,
    finishAsk: 'This ends the campaign for everyone.',
    finishYes: 'Yes, end it',
  },
  ru: {
    title: (count): string => `Жребиев: ${count}`,
    describe: 'Опишите, как это происходит. Без ваших слов Жребий не тратится.',
    elsewhere:
      'Остальное предлагается в свой час: иной путь в Истории, удар посильнее, Рана полегче, обман Кости Смерти, а в заявке — Действие, которому мешает Состояние.',
    ownInvention: 'Своё изобретение',
    asked: 'Ждёт Проводника',
    standing: 'Постоянная заявка',
    standingHint:
      'Так странник поступает, пока вы молчите. Чтобы изменить Действия, составьте заявку и сделайте её постоянной.',
    tactics: 'В Бою',
    fleeAt: (wounds): string => `Бежать при Ранах ${wounds}`,
    neverFlee: 'Не убегать',
    auto: 'Сражаться, не спрашивая меня',
    tricks: 'Пускать в ход факел и приманку',
    join: 'Вступать в Бой за спутников',
    grave: 'Предлагать Жребий, только если грозит смерть',
    absent: 'Я в отлучке: не ждите меня',
    standingFate: 'Жребий без вопросов',
    uses: {
      live: 'Обмануть смерть',
      lighten: 'Смягчить тяжкую Рану',
      escape: 'Ускользнуть вместо бегства',
      rebirth: 'Переродиться',
    },
    finish: (aim): string => `Завершить кампанию: ${aim}`,
    finishAsk: 'Кампания закончится для всех.',
    finishYes: 'Да, завершить',
  },
});
