import { phrases } from '../../../../text/phrases.ts';

export const markWords = phrases({
  en: {
    mark: 'Mark',
    marks: (count: number): string => `Marks (${count})`,
    since: (day: number): string => `day ${day}`,
    fresh: 'A new mark…',
    name: 'What is remembered',
    nameHint: 'For example, “saved the dog”. Only you read it, and you can pick it again in any Story.',
    keep: 'Keep the mark',
    drop: (mark: string): string => `Remove: ${mark}`,
    numbered: (number: string): string => `My mark ${number}`,
    aim: (title: string): string => `Aim: ${title}`,
    wish: (settler: string): string => `Wish met: ${settler}`,
    failed: 'failed',
    orElse: 'or another way',
  },
  ru: {
    mark: 'Метка',
    marks: (count) => `Метки (${count})`,
    since: (day) => `день ${day}`,
    fresh: 'Новая метка…',
    name: 'Что запомнится',
    nameHint: 'Например, «спас пса». Название видите только вы, и выбрать его можно будет в любой Истории.',
    keep: 'Сохранить метку',
    drop: (mark) => `Убрать: ${mark}`,
    numbered: (number) => `Моя метка ${number}`,
    aim: (title) => `Цель: ${title}`,
    wish: (settler) => `Мечта сбылась: ${settler}`,
    failed: 'неудача',
    orElse: 'или иначе',
  },
});
