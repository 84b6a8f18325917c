import { describe, expect, it } from 'vitest';
import { readCookbook } from './cookbook-file.ts';

const cooking = (rating, cooks = []) => ({ rating, tokens: 0, cooks, ingredients: [] });

describe('readCookbook', () => {
  it('F7.2 gathers the rows of one profile, however it is written and wherever they stand', () => {
    const text = 'Блюдо;Профиль;Рейтинг;Повара\n;2к4 к6;8;Ива, Бран\nЧай;2d8;;\nРагу;Сладкий 2, Солёный 1;0;\n';
    expect(readCookbook(text).value.entries).toEqual([
      { name: 'Рагу', profile: [2, 1, 0, 0, 0, 0], method: '', cookings: [cooking(8, ['Ива', 'Бран']), cooking(0)] },
      { name: 'Чай', profile: [0, 0, 2, 0, 0, 0], method: '', cookings: [] },
    ]);
  });

  it('reads JSON whose numbers are strings', () => {
    const [recipe] = readCookbook('[{"name": null, "profile": "2d4", "cookings": [{"rating": "3"}]}]').value.entries;
    expect(recipe.cookings).toEqual([cooking(3)]);
  });

  it.each([
    ['recipe-conflict', 3, 'Dish,Profile\nStew,2d4\nSoup,d4 d4'],
    ['bad-profile', 2, 'Dish,Profile\nStew,d4'],
    ['bad-profile', 2, 'Dish,Profile\nStew,121d4'],
    ['bad-number', 2, 'Dish,Profile,Rating,Tokens\nStew,2d4,3,5'],
    ['bad-number', 2, 'Dish,Profile,Rating,Cooks\nStew,2d4,,Ива'],
    ['unknown-field', 2, '[{"profile": "2d4",\n"metod": "Boil"}]'],
  ])('refuses with %s (%#)', (code, line, text) => {
    expect(readCookbook(text).refusal).toMatchObject({ code, params: { line } });
  });
});
