import { original, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const dice: RuleChapter = {
  id: 'W2',
  title: { en: 'Dice', ru: 'Броски' },
  rules: [
    rule(
      'W2.1',
      'Chance N',
      'Шанс N',
      original(
        'Every roll uses a six-sided die. To pass Chance N, show at least N: the smaller the number, the easier it is.',
        'В игре одна кость — шестигранная. Шанс N удался, если на ней не меньше N: чем число меньше, тем легче.',
      ),
    ),
    rule(
      'W2.2',
      'Chance N:M',
      'Шанс N:M',
      original(
        'Two rolls must both pass: at least N, and then at least M.',
        'Нужны две удачи подряд: сначала не меньше N, затем не меньше M.',
      ),
      ruling('If the first fails, there is no second.', 'После неудачного первого броска второго не будет.'),
    ),
    rule(
      'W2.3',
      'Chance +N',
      'Шанс +N',
      original(
        'Such Chances pile up until the time comes to roll.',
        'Такие Шансы копятся, пока не придёт время броска.',
      ),
      ruling(
        'Each point is one face of the die, counting down from 6: +1 comes up on a 6, +3 on 4, 5 or 6. One roll in the evening settles the whole pile and empties it. At 0 nothing happens, and from 6 it is certain.',
        'Каждое очко — одна грань, считая с шестёрки: +1 срабатывает на 6, +3 — на 4, 5 и 6. Вечером всё накопленное решается одним броском и обнуляется. При нуле ничего не происходит, а с шести очков исход неизбежен.',
      ),
    ),
    rule(
      'W2.4',
      'The Battle Die',
      'Кость Боя',
      original(
        'Keep rolling while you get sixes, and sum everything you rolled.',
        'Пока выпадают шестёрки, бросайте ещё. Результат — сумма всех бросков.',
      ),
    ),
    rule(
      'W2.5',
      'The Death Die',
      'Кость Смерти',
      original(
        'A 1 is death. A 2 or a 3 knocks the wanderer out for an Action. Anything higher passes them by.',
        'Единица — смерть. Двойка или тройка валит странника без чувств на одно Действие. Всё, что выше, обходится без последствий.',
      ),
      ruling(
        'The Action lost is the next one, which after an evening roll is tomorrow morning’s, and it is spent in Sleep. Being knocked out twice loses no more. You can still walk a Leg, though only a single one.',
        'Пропадает ближайшее Действие (после вечернего броска — завтрашнее утреннее), и оно засчитывается как Сон. Два обморока разом отнимают не больше одного. Идти в Переход можно, но только в обычный, не двойной.',
      ),
    ),
  ],
};
