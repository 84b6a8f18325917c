import { original, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const roles: RuleChapter = {
  id: 'W1',
  title: { en: 'Who decides what', ru: 'Кто что решает' },
  rules: [
    {
      ...rule(
        'W1.1',
        'Wanderers and the Guide',
        'Странники и Проводник',
        original(
          'You pick what your wanderer does. Stories, the end of each journey and every attack are in the Guide’s hands.',
          'Что делать страннику, решаете вы. Истории, исход пути и нападения — в руках Проводника.',
        ),
        ruling(
          'The app takes over any of these duties that the Guide hands to it, and all of them when there is no Guide.',
          'Любую из этих обязанностей Проводник может передать приложению. Если Проводника нет, оно берёт на себя все.',
        ),
        ruling(
          'While attacks are the Guide’s, a creature that work stirs up is only suggested to them. If they decline, the work yields as usual; if they let their time pass, it attacks.',
          'Пока нападениями ведает Проводник, существо, которое потревожили за работой, ему лишь предлагают. Если он откажется, работа принесёт обычную добычу; если не ответит в срок, существо нападёт.',
        ),
        ruling(
          'A switch lets the Guide say which way each Leg with no compass goes, in place of its roll. If they leave it to the die, or let their time pass, it is rolled.',
          'Переключатель позволяет Проводнику вместо броска самому решать, куда приведёт каждый Переход без компаса. Если он доверится кости или не ответит в срок, её бросают.',
        ),
      ),
      switch: 'course',
    },
    rule(
      'W1.2',
      'Narration',
      'Рассказ',
      original(
        'The rest of the tale is the players’ to tell, and two tellings need not agree.',
        'Остальное игроки рассказывают сами, и рассказы не обязаны сходиться.',
      ),
      ruling('Whatever you write, the numbers stay as they are.', 'Что бы вы ни написали, числа от этого не меняются.'),
      ruling(
        'Only its author can change a post. The Guide can hide one.',
        'Править запись может только автор. Проводник может её скрыть.',
      ),
    ),
    rule(
      'W1.3',
      'Who may come',
      'Кого берут в путь',
      original('The Guide is not bound to take everyone along.', 'Проводник не обязан брать с собой каждого.'),
      ruling(
        'A new wanderer waits to be admitted, and can later be sent away.',
        'Новый странник ждёт, пока его примут; позже его могут и отослать.',
      ),
      ruling(
        'A campaign that was played elsewhere moves in as it stands at the dawn of a day, and its meat counts as got that day. A player asks for their wanderer, and the Guide confirms it. Until then, or for good, the Guide hands in that wanderer’s orders.',
        'Кампания, которую вели в другом месте, переносится такой, какова она на рассвете выбранного дня; её мясо считается добытым в этот день. Игрок выбирает своего странника, а Проводник это подтверждает. Пока игрока нет, заявки за странника подаёт Проводник.',
      ),
      ruling(
        'Someone who is sent away leaves their things behind, and their settlers go too.',
        'Вещи отосланного остаются на месте, а его поселенцы уходят.',
      ),
    ),
    rule(
      'W1.4',
      'The last word',
      'Последнее слово',
      ruling(
        'No number or outcome is beyond the Guide’s correction, but each correction is written in the journal along with why it was made.',
        'Проводник вправе исправить любое число и любой исход, но каждая правка остаётся в журнале вместе с причиной.',
      ),
      ruling(
        'The Guide may also roll any of the game’s dice into the journal, openly or in secret. Such a roll changes nothing by itself, and is checked as any other is. Of a secret one the players learn nothing, not even that it was made.',
        'Ещё Проводник может бросить в журнал любые кости игры — открыто или тайно. Сам по себе такой бросок ничего не меняет, а проверяется он как любой другой. О тайном броске игроки не узнают ничего, даже того, что он был.',
      ),
      ruling(
        'One whose death is overruled gets back whatever of their pack still lies where they fell, and a Fate spent on rebirth.',
        'Если отменена смерть, странник получает назад вещи, которые ещё лежат на месте гибели, и Жребий, потраченный на перерождение.',
      ),
    ),
    rule(
      'W1.5',
      'What is private',
      'Тайное',
      ruling(
        'A private Story or Battle is known only to those in it, and so is all that comes of it: the fighting, the dice, the spoils and the Action that it cost. Nobody else joins a private Battle.',
        'О тайной Истории или тайном Бое знают только их участники. То же со всем, что из них вышло: схваткой, бросками, добычей и потраченным Действием. Посторонние в тайный Бой не вступают.',
      ),
      ruling(
        'Companions notice only what cannot be hidden: a Wound, a death, things left on the ground, and that the day is waiting for something.',
        'Спутники заметят лишь то, чего не скрыть: Рану, смерть, вещи на земле и то, что день чего-то ждёт.',
      ),
      ruling(
        'A dead wanderer’s player is told only what a living one in that Place would be.',
        'Игрок погибшего странника узнаёт только то, что узнал бы живой на том же Месте.',
      ),
    ),
  ],
};
