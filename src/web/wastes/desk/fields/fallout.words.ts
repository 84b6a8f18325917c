import { phrases } from '../../../../text/phrases.ts';

export const falloutWords = phrases({
  en: {
    leftOut: (count: number) => `Stories and creatures left out: ${count}`,
    adapted: (count: number) => `Stories and creatures adapted: ${count}`,
    parts: { stories: (title: string) => `The Story “${title}”`, creatures: (name: string) => name },
    how: {
      'never-comes': (name: string) => `it never comes by itself without “${name}”`,
      'effect-dropped': (name: string) => `it no longer changes “${name}”`,
      'choice-closed': (name: string) => `a choice that needs “${name}” is closed`,
      'condition-dropped': (name: string) => `“${name}” no longer matters to it`,
      'last-stage': (name: string) => `the last stage of “${name}” stands in for a higher one`,
    },
  },
  ru: {
    leftOut: (count) => `Выпадают Истории и существа: ${count}`,
    adapted: (count) => `Подстраиваются Истории и существа: ${count}`,
    parts: { stories: (title) => `История «${title}»`, creatures: (name) => name },
    how: {
      'never-comes': (name) => `больше не встретится без вашего слова, раз убрано «${name}»`,
      'effect-dropped': (name) => `больше не меняет Состояние «${name}»`,
      'choice-closed': (name) => `закрыта возможность с условием «${name}»`,
      'condition-dropped': (name) => `условие «${name}» больше не учитывается`,
      'last-stage': (name) => `вместо высокой стадии Состояния «${name}» берётся последняя`,
    },
  },
});
