import { readExport } from '../../campaign/transfer/file.ts';
import { type Audit, auditExport } from '../../campaign/transfer/verify.ts';
import type { Verdict } from '../../game/audit.ts';
import { phrases } from '../../text/phrases.ts';
import { print, Refused, type Register, type Terminal } from '../action.ts';
import { refusing } from '../host/data.ts';
import { chunksOf } from '../host/files.ts';
import { examples, hostWords } from '../host/host.words.ts';

const words = phrases({
  en: {
    about: 'check every die in an exported campaign against its secret',
    earlier: 'an earlier export, whose hashes must not have changed since',
    verdicts: {
      fair: 'Checked and fair',
      sealed: 'Not yet checkable, as the day or rest can still be taken back',
      typed: 'Typed in from the table’s own dice',
      hidden: 'Rolled from a secret that this reader may not see',
    },
    compared: 'Hashes that are the same as in the earlier export',
    falseRolls: (count: number): string => `Rolls that do not follow from their secret: ${count}.`,
    falseRoll: (seq: number, sides: number, face: number): string => `event ${seq}: ${face} on a d${sides}`,
    changedSeals: (rounds: string): string =>
      `A secret is not the one that the earlier export promised. Day or rest: ${rounds}.`,
  },
  ru: {
    about: 'сверить каждый бросок в выгрузке кампании с его секретом',
    earlier: 'более ранняя выгрузка: хеши в ней должны совпасть с нынешними',
    verdicts: {
      fair: 'Проверено, броски честные',
      sealed: 'Пока не проверить: день или отдых ещё можно отменить',
      typed: 'Введено вручную с настоящих костей',
      hidden: 'Брошено по секрету, который этому читателю не виден',
    },
    compared: 'Хешей, совпавших с ранней выгрузкой',
    falseRolls: (count: number): string => `Бросков, которые не сходятся со своим секретом: ${count}.`,
    falseRoll: (seq: number, sides: number, face: number): string => `событие ${seq}: ${face} на к${sides}`,
    changedSeals: (rounds: string): string =>
      `Секрет не тот, что был обещан в ранней выгрузке. День или отдых: ${rounds}.`,
  },
});

function requireFair({ rolls, falseRolls, changedSeals }: Audit, { language }: Terminal): void {
  const say = words[language];
  if (rolls.false > 0) {
    const listed = falseRolls.map(({ seq, sides, face }) => `\n  ${say.falseRoll(seq, sides, face)}`);
    throw new Refused({ code: 'false-rolls', message: say.falseRolls(rolls.false) + listed.join('') });
  }
  const rounds = [...new Set(changedSeals.map(({ round }) => round))];
  if (rounds.length > 0)
    throw new Refused({ code: 'changed-secret', message: say.changedSeals(rounds.slice(0, 20).join(', ')) });
}

export const register: Register = (program, terminal) => {
  const say = words[terminal.language];
  program
    .command('verify')
    .description(say.about)
    .argument('<file>', hostWords[terminal.language].exportFile)
    .option('--earlier <file>', say.earlier)
    .addHelpText(
      'after',
      examples(
        terminal.language,
        'verify today.prival.jsonl',
        'verify today.prival.jsonl --earlier monday.prival.jsonl',
      ),
    )
    .action(async (file: string, { earlier }: { earlier?: string }) => {
      const audit = await refusing(terminal, file, async () =>
        auditExport(
          await readExport(chunksOf(file, terminal)),
          earlier ? await readExport(chunksOf(earlier, terminal)) : undefined,
        ),
      );
      requireFair(audit, terminal);
      const { rolls, comparedSeals } = audit;
      const lines = Object.entries(say.verdicts)
        .filter(([verdict]) => verdict === 'fair' || rolls[verdict as Verdict] > 0)
        .map(([verdict, label]) => `${label}: ${rolls[verdict as Verdict]}`);
      if (earlier) lines.push(`${say.compared}: ${comparedSeals}`);
      print({ json: { rolls, comparedSeals }, text: lines.join('\n') }, terminal);
    });
};
