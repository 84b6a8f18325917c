import { partyChoicesOf, partyLayoutOf } from '../../formats/party/layout.ts';
import { PARTY_REFUSALS } from '../../formats/party/party.words.ts';
import { readParty } from '../../formats/party/read.ts';
import type { Belongings, Party, PartyMember } from '../../formats/party/types.ts';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { formatList, phrases } from '../../text/phrases.ts';
import { formatPoint, Names } from '../../text/wastes/names.ts';
import { wordCondition } from '../../text/wastes/party.ts';
import { orRefuse, type Register } from '../action.ts';
import { loadPack } from '../load-pack.ts';
import { printRead, readTableInput, type TableFlags, withTableFlags } from '../read-table.ts';

const words = phrases({
  en: {
    description: 'read a Guide’s table of wanderers: their States, Fates, Places and things',
    file: 'a workbook, CSV, or a Markdown table; - is standard input',
    pack: 'take the States and the things from this pack, a file or a folder',
    examples: '\nExamples:\n  prival party party.csv\n  prival party party.xlsx --pack house.yaml --json',
    day: (day: number): string => `Day ${day}`,
    store: 'The Shelter’s store',
    lacks: (name: string): string => `The pack has no “${name}”.`,
    maybe: (items: string): string => `It may be: ${items}.`,
    unlocated: (name: string, at: string): string =>
      `The table does not say where “${name}” is, so it is put at ${at}.`,
  },
  ru: {
    description: 'прочитать таблицу странников: Состояния, Жребии, Места и вещи',
    file: 'книга Excel, CSV или таблица Markdown; «-» — стандартный ввод',
    pack: 'брать Состояния и вещи из этого набора: файла или папки',
    examples: '\nПримеры:\n  prival party отряд.csv\n  prival party отряд.xlsx --pack правила.yaml --json',
    day: (day) => `День ${day}`,
    store: 'Запас Пристанища',
    lacks: (name) => `В наборе нет вещи «${name}».`,
    maybe: (items) => `Возможно, это ${items}.`,
    unlocated: (name, at) => `В таблице не сказано, где находится «${name}», поэтому взяты координаты ${at}.`,
  },
});

function thingsJson({ items, unknown }: Belongings): object {
  return { items, ...(unknown.length > 0 && { unknown: unknown.map(({ written }) => written) }) };
}

function memberJson(member: PartyMember): object {
  const { name, at, fate, states, home, dead, remarks } = member;
  const extras = { ...(home && { home }), ...(dead && { dead }), ...(remarks.length > 0 && { remarks }) };
  return { name, at, fate, states, ...thingsJson(member), ...extras };
}

function jsonOf({ day, wanderers, places, strangeThings }: Party): object {
  const shelters = places.filter(({ shelter }) => shelter);
  return {
    day,
    wanderers: wanderers.map(memberJson),
    ...(shelters.length > 0 && {
      shelters: shelters.map((each) => ({ at: each.at, name: each.name, ...thingsJson(each) })),
    }),
    ...(strangeThings.length > 0 && { questions: strangeThings.map(({ name, maybe }) => ({ name, maybe })) }),
  };
}

function textOf({ day, wanderers, places, strangeThings }: Party, names: Names): string {
  const say = words[names.language];
  const things = ({ items, unknown }: Belongings): string =>
    [
      ...Object.entries(items).map(([id, count]) => names.counted(id, count)),
      ...unknown.map(({ written }) => `${written} (?)`),
    ].join(', ');
  const entry = (heading: string, ...lines: string[]): string =>
    [heading, ...lines.filter(Boolean).map((line) => `  ${line}`)].join('\n');
  const guesses = (maybe: readonly string[]): string =>
    formatList(
      maybe.map((id) => names.item(id)),
      names.language,
      'or',
    );
  return [
    ...(day ? [say.day(day)] : []),
    ...wanderers.map((each) =>
      entry(`${each.name} ${formatPoint(each.at)}`, wordCondition(each, names), things(each), ...each.remarks),
    ),
    ...places
      .filter(({ shelter }) => shelter)
      .map((each) => entry(`${say.store} ${formatPoint(each.at)}`, things(each))),
    ...strangeThings.map(
      ({ name, maybe }) => say.lacks(name) + (maybe.length > 0 ? ` ${say.maybe(guesses(maybe))}` : ''),
    ),
  ].join('\n');
}

export const register: Register = (program, terminal) => {
  const say = words[terminal.language];
  withTableFlags(program.command('party'), partyChoicesOf(standardPack()), terminal)
    .description(say.description)
    .argument('<file>', say.file)
    .option('--pack <path>', say.pack)
    .addHelpText('after', say.examples)
    .action(async (file: string, flags: TableFlags & { pack?: string }) => {
      const pack = flags.pack === undefined ? standardPack() : await loadPack(flags.pack, terminal);
      const input = await readTableInput(file, partyLayoutOf(pack), flags, terminal);
      const party = orRefuse(readParty(input.source, pack, input.options), PARTY_REFUSALS, terminal);
      const warnings = [
        ...input.warnings,
        ...party.unlocated.map(({ name, at }) => say.unlocated(name, formatPoint(at))),
      ];
      const text = textOf(party, new Names(terminal.language, pack));
      printRead({ json: jsonOf(party), text }, { ...input, warnings }, party, terminal);
    });
};
