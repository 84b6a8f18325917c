import type { Bilingual } from '../game/language.ts';
import { capitalised } from '../game/letters.ts';
import type { RefusalParams, RefusalWords } from '../text/refusal.ts';
import type { SchemaCode } from './schema-check.ts';
import type { YamlCode } from './yaml.ts';

export type FileCode = YamlCode | SchemaCode;

type Sentence = (params: RefusalParams) => string;

/** Puts the place (`file`, `line`, `path`, whichever are given) before a cause. */
export function placed(en: Sentence, ru: Sentence): Bilingual<Sentence> {
  const withPlace =
    (lineWord: string, cause: Sentence): Sentence =>
    (params) => {
      const place = [params.file, params.line && `${lineWord} ${params.line}`, params.path].filter(Boolean).join(', ');
      const sentence = place ? `${place}: ${cause(params)}` : cause(params);
      return params.file ? sentence : capitalised(sentence);
    };
  return { en: withPlace('line', en), ru: withPlace('строка', ru) };
}

const SYNTAX: Readonly<Record<string, Bilingual>> = {
  TAB_AS_INDENT: { en: 'indent with spaces, not tabs', ru: 'отступы делают пробелами, а не табуляцией' },
  BAD_INDENT: { en: 'the indent is wrong, or a bracket is not closed', ru: 'неверный отступ или не закрыта скобка' },
  MISSING_CHAR: {
    en: 'a quote, bracket, comma or colon is missing',
    ru: 'не хватает кавычки, скобки, запятой или двоеточия',
  },
  BLOCK_AS_IMPLICIT_KEY: {
    en: 'check the indent, and put text with a colon in quotes',
    ru: 'проверьте отступ, а текст с двоеточием возьмите в кавычки',
  },
  BAD_ALIAS: {
    en: 'an alias (*) points to nothing usable; put text that starts with * in quotes',
    ru: 'ссылка (*) никуда не ведёт; текст, который начинается со звёздочки, возьмите в кавычки',
  },
  BAD_DQ_ESCAPE: { en: 'a backslash in quotes must be doubled', ru: 'обратную косую черту в кавычках нужно удвоить' },
  MULTIPLE_DOCS: { en: 'a second document starts here', ru: 'здесь начинается второй документ' },
  NON_STRING_KEY: { en: 'a key must be plain text', ru: 'ключом может быть только простой текст' },
  TAG_RESOLVE_FAILED: {
    en: 'tags (!) are not read; put the text in quotes',
    ru: 'теги (!) не поддерживаются; возьмите текст в кавычки',
  },
};
const ANY_SYNTAX: Bilingual = {
  en: 'check the indents, quotes, brackets and colons',
  ru: 'проверьте отступы, кавычки, скобки и двоеточия',
};

const LIST: Bilingual = { en: 'a list', ru: 'список' };
const FIELDS: Bilingual = { en: 'a set of “key: value” fields', ru: 'набор полей «ключ: значение»' };
const TYPES: Readonly<Record<string, Bilingual>> = {
  string: { en: 'text', ru: 'текст' },
  number: { en: 'a number', ru: 'число' },
  int: { en: 'a whole number', ru: 'целое число' },
  boolean: { en: 'true or false', ru: 'true или false' },
  array: LIST,
  tuple: LIST,
  object: FIELDS,
  record: FIELDS,
};

function bound(closed: Bilingual, open: Bilingual): Bilingual<Sentence> {
  return placed(
    (p) => {
      const subject = { string: 'the length of the text', array: 'the number of items' }[p.of as string];
      return `${subject ?? 'the number'} must be ${(p.open ? open : closed).en} ${p.limit}${subject ? '' : `, not ${p.value}`}.`;
    },
    (p) => {
      const subject = { string: 'число знаков', array: 'число элементов' }[p.of as string];
      return `${subject ?? 'число'} должно быть ${(p.open ? open : closed).ru} ${p.limit}${subject ? '' : `, а здесь ${p.value}`}.`;
    },
  );
}

export const FILE_REFUSALS: RefusalWords<FileCode> = {
  'file-too-large': placed(
    (p) => `the file is larger than the limit of ${p.limit} kB.`,
    (p) => `файл больше допустимых ${p.limit} КБ.`,
  ),
  'binary-file': placed(
    () => 'this is not a text file.',
    () => 'это не текстовый файл.',
  ),
  'broken-encoding': placed(
    () => 'the text is damaged here. Save the file as UTF-8.',
    () => 'текст повреждён. Сохраните файл в UTF-8.',
  ),
  'empty-file': placed(
    () => 'the file is empty.',
    () => 'файл пуст.',
  ),
  'bad-syntax': placed(
    (p) => `this is not valid YAML or JSON: ${(SYNTAX[String(p.cause)] ?? ANY_SYNTAX).en}.`,
    (p) => `ошибка в записи YAML или JSON: ${(SYNTAX[String(p.cause)] ?? ANY_SYNTAX).ru}.`,
  ),
  'duplicate-key': placed(
    (p) => `“${p.name}” is given twice.`,
    (p) => `ключ «${p.name}» указан дважды.`,
  ),
  'too-deep': placed(
    (p) => `the nesting is deeper than the limit of ${p.limit} levels.`,
    (p) => `вложенность глубже допустимых ${p.limit} уровней.`,
  ),
  'too-many-aliases': placed(
    () => 'the aliases (*) are too many, or refer to themselves.',
    () => 'ссылок (*) слишком много, или они ведут сами на себя.',
  ),
  'missing-field': placed(
    () => 'this field is required.',
    () => 'не хватает этого поля.',
  ),
  'unknown-field': placed(
    () => 'there is no such field; check its spelling.',
    () => 'такого поля нет; проверьте написание.',
  ),
  'wrong-type': placed(
    (p) => `expected ${TYPES[String(p.expected)]?.en ?? 'something else'}, found “${p.value}”.`,
    (p) => `здесь ожидается ${TYPES[String(p.expected)]?.ru ?? 'другое значение'}, а не «${p.value}».`,
  ),
  'not-one-of': placed(
    (p) => `“${p.value}” is not one of: ${p.options}.`,
    (p) => `значение «${p.value}» не подходит; возможны: ${p.options}.`,
  ),
  'too-small': bound({ en: 'at least', ru: 'не меньше' }, { en: 'above', ru: 'больше' }),
  'too-big': bound({ en: 'at most', ru: 'не больше' }, { en: 'below', ru: 'меньше' }),
  'bad-value': placed(
    (p) => String(p.en ?? `“${p.value}” is not allowed here.`),
    (p) => String(p.ru ?? `значение «${p.value}» здесь не подходит.`),
  ),
};
