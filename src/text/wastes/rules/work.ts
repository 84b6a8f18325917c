import { original, ours, type RuleChapter, rule } from '../../rule-entry.ts';

export const work: RuleChapter = {
  id: 'W6',
  title: { en: 'Work', ru: 'Труд' },
  rules: [
    rule(
      'W6.1',
      'Gathering, hunting, extracting',
      'Собирание, Охота, Добыча',
      ours(
        'Gathering turns up water, roots, herbs, fibre and brushwood. Hunting brings meat, hide and bone; a spear or a bola helps, and the quarry may fight back. Extracting gives wood, stone and scrap iron. What you find depends on the terrain. A Place that is worked grows poorer, and recovers when left alone.',
        'Собирание приносит воду, коренья, травы, волокно и хворост. Охота — мясо, шкуры и кости; с копьём или болой она удачнее, но зверь может дать отпор. Добыча — дерево, камень и железный лом. Находки зависят от местности. От работы Место скудеет, а в покое восстанавливается.',
      ),
    ),
    rule(
      'W6.2',
      'Crafting and building',
      'Изготовление и Постройка',
      ours(
        'One Action of crafting turns a recipe’s materials into its item. One Action of building takes a structure one step further, and anyone in the Shelter can take the next.',
        'За одно Действие Изготовления материалы рецепта превращаются в вещь. Одно Действие Постройки продвигает сооружение на шаг, и следующий шаг может сделать кто угодно.',
      ),
    ),
    rule(
      'W6.3',
      'Treating',
      'Лечение',
      ours(
        'Treat yourself or someone in the same Place to remove a stage of Wounds. With a bandage it always works; without one, try Chance 5.',
        'Лечение снимает стадию Ран с вас или с того, кто рядом. С бинтом оно удаётся всегда, без бинта нужен Шанс 5.',
      ),
    ),
    rule(
      'W6.4',
      'Guard',
      'Стража',
      ours(
        'While someone stands guard, nobody in that Place is robbed or caught unawares. A sleeper with no guard can only defend in the first round of a Battle.',
        'Пока кто-то на Страже, никого в этом Месте не обокрадут и не застанут врасплох. Спящий без охраны в первом раунде Боя может только защищаться.',
      ),
    ),
    rule(
      'W6.5',
      'Settlers',
      'Поселенцы',
      original(
        'A settler who obeys you does one Action of your choosing each day.',
        'Поселенец, который вас слушается, каждый день делает одно Действие по вашему выбору.',
      ),
      ours(
        'Settlers arrive in Stories and live off the Shelter’s store. Left without food or water, they first stop listening and then walk away.',
        'Поселенцы приходят в Историях и кормятся из общего запаса. Оставшись без еды или воды, они сперва перестают слушаться, а потом уходят.',
      ),
    ),
  ],
};
