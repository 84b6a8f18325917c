import { LIMITS } from '../../feast/model/limits.ts';
import { unquoted } from '../table/typed-list.ts';
import { flavorOfWord, readStrengths } from './flavor-text.ts';

const SEPARATORS = /\s*(?:[\t;|:=–—]|\s-(?=\s)|,(?!\s))\s*|\s*(?=[([])/g;
const SPACES = /,?\s+/g;
const BEFORE_NOTE = /\s[–—-]\s|\.\s|\s?\/\/|\t|\s\|\s|\s(?=\(.*\)$)/g;
const WORD_AND_NUMBER = /(\p{L}+)[\s:=(–—x×х-]{1,4}\d(?!\d*[dкд]\d)/gu;
const DICE = /(?<![\p{L}\d])\d*[dкд]\d/iu;

function areFlavors(text: string): boolean {
  const read = readStrengths(text);
  return read.ok && Object.keys(read.value).length > 0;
}

function hasStrength(text: string): boolean {
  return [...text.matchAll(WORD_AND_NUMBER)].some(([, word = '']) => flavorOfWord(word));
}

/** Flavors, and any words after them. Those are no note if they start as a misspelt flavor does, or hold more flavors. */
function flavorsAndNote(rest: string): [flavors: string, note: string] | undefined {
  const whole = unquoted(rest.replace(/[;,\s]+$/, ''));
  if (areFlavors(whole)) return [whole, ''];
  for (const { 0: gap, index } of [...rest.matchAll(BEFORE_NOTE)].slice(0, 6).reverse()) {
    const note = unquoted(rest.slice(index + gap.length)).replace(/^\((.*)\)$/, '$1');
    if (/^\p{L}+(?!\p{L}|[^\p{L}]*\d)/u.test(note) && !hasStrength(note) && areFlavors(rest.slice(0, index)))
      return [rest.slice(0, index), note];
  }
  return undefined;
}

/** A name that holds a flavor with its strength, or goes on past a separator to a number, has taken some flavors. */
function isName(text: string): boolean {
  return /\p{L}/u.test(text) && !DICE.test(text) && !hasStrength(text) && !/(?:[\t;|:=–—]|\s-\s).*\d\W*$/.test(text);
}

/** With no separator, flavors start at a strength: "Rock salt Bitter 1" is not salty, and "Мёд сладкий, кислый" is unclear. */
function startsAfterSpace(name: string, gap: string, rest: string): boolean {
  if (/[\t;|:=–—(]|\s-\s|\p{L}[\s-]\d$/u.test(name)) return false;
  if (!gap.includes(',')) return /^(?:\d|[dкд]\d|\p{L}+[\s:=(–—x×х-]{0,4}\d)/iu.test(rest) || !/[\s,]/.test(rest);
  const last = flavorOfWord(/\p{L}*$/u.exec(name)?.[0] ?? '');
  const read = readStrengths(rest);
  return !last || (read.ok && last in read.value);
}

/** Cuts a typed line into a name, its flavors and a note: `Язык ревуна — кислый 1, странный 1. Горчит.` */
export function splitIngredient(line: string): string[] | undefined {
  for (const gaps of [SEPARATORS, SPACES]) {
    for (const { 0: gap, index } of line.slice(0, LIMITS.name + 10).matchAll(gaps)) {
      const [name, rest] = [line.slice(0, index), line.slice(index + gap.length)];
      const isCell = gap.includes('\t') && !name.includes('\t');
      if (!isCell && (!isName(name) || (gaps === SPACES && !startsAfterSpace(name, gap, rest)))) continue;
      const cells = flavorsAndNote(rest);
      if (cells) return [unquoted(name), ...cells];
    }
  }
  return undefined;
}
