import { phrases } from '../../../text/phrases.ts';

export const claimWords = phrases({
  en: {
    unplayed: 'Is one of these yours?',
    unplayedHint: 'These wanderers are in the game already, and have no player here yet.',
    claimed: (name: string) => `You have asked to play ${name}`,
    claimedHint: 'The Guide has to confirm it. This page will change by itself.',
    withdraw: 'That is not mine',
    claims: (player: string, name: string) => `${player} asks to play ${name}`,
    claimsHint: 'They will see all that this wanderer has seen, and hand in their orders.',
    confirm: 'Confirm',
    decline: 'Decline',
  },
  ru: {
    unplayed: 'Ваш странник уже здесь?',
    unplayedHint: 'Эти странники уже в игре, но игрока у них пока нет.',
    claimed: (name) => `Ваш выбор: ${name}`,
    claimedHint: 'Осталось дождаться, пока Проводник это подтвердит. Страница обновится сама.',
    withdraw: 'Это не мой странник',
    claims: (player, name) => `${player}: «Мой странник — ${name}»`,
    claimsHint: 'Игрок увидит всё, что видел этот странник, и будет подавать за него заявки.',
    confirm: 'Подтвердить',
    decline: 'Отказать',
  },
});
