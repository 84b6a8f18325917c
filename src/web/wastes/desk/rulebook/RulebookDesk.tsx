import './rulebook.css';
import books from 'virtual:icon/bookshelf';
import book from 'virtual:icon/open-book';
import bag from 'virtual:icon/swap-bag';
import { type ReactNode, useMemo, useState } from 'react';
import { wastesRules } from '../../../../text/wastes/rules/index.ts';
import { wordShifts } from '../../../../text/wastes/rules/state-text.ts';
import type { Making } from '../../../../wastes/model/commands.ts';
import type { Rulebook } from '../../../../wastes/rules/rulebook.ts';
import { falloutOf } from '../../../../wastes/ruleset/check/fallout.ts';
import type { RulePart } from '../../../../wastes/ruleset/index.ts';
import { useCampaign } from '../../../campaign/index.ts';
import {
  Badge,
  Button,
  Card,
  downloadFile,
  Progress,
  Select,
  Sheet,
  SIGNS,
  toast,
  useWords,
} from '../../../kit/index.ts';
import { Choice } from '../../parts/Choice.tsx';
import { actionIcon, stateIcon } from '../../parts/icons.ts';
import { itemIcon } from '../../parts/thing-icons.ts';
import { useWastes } from '../../use-wastes.ts';
import { FalloutList } from '../fields/FalloutList.tsx';
import { entryName } from '../fields/options.ts';
import { MakeButton, MakingForm } from '../workshop/MakeButton.tsx';
import { makingOf } from '../workshop/makings.ts';
import { nextId } from './fields/entries.ts';
import { RuleForm } from './RuleForm.tsx';
import { type Heading, titleOf } from './review/reading.ts';
import { rulebookWords } from './rulebook.words.ts';
import { useRulebook } from './use-rulebook.ts';

interface Listing {
  readonly rulebook: Rulebook;
  readonly onOpen: (heading: Heading) => void;
}

const ICONS = { states: stateIcon, actions: actionIcon, terrains: () => undefined } as const;

function RuleCard({ part, rulebook, onOpen }: Listing & { readonly part: RulePart }): ReactNode {
  const words = useWords(rulebookWords);
  const { pack, names } = useWastes();
  const { campaign } = useCampaign();
  const leftOut = pack.without?.[part] ?? [];
  const ids = [...names.ruleset[part].all.map(({ id }) => id), ...leftOut];
  return (
    <Card title={words.parts[part]}>
      <div className="row">
        {ids.map((id) => (
          <Button key={id} small icon={ICONS[part](id)} onClick={() => onOpen({ part, id })}>
            {titleOf({ part, id }, names)}{' '}
            {leftOut.includes(id) ? (
              <Badge>{words.leftOut}</Badge>
            ) : (
              rulebook.house[part]?.[id] && <Badge tone="ember">{words.yours}</Badge>
            )}
          </Button>
        ))}
      </div>
      <Button icon={SIGNS.plus} onClick={() => onOpen({ part, id: nextId(part, pack, campaign.id) })}>
        {words.add[part]}
      </Button>
    </Card>
  );
}

function RemedyCard(): ReactNode {
  const words = useWords(rulebookWords);
  const { pack, names } = useWastes();
  const [open, setOpen] = useState<Making>();
  const close = (): void => setOpen(undefined);
  return (
    <Card title={words.remedies} icon={bag}>
      {Object.entries(pack.items).map(
        ([id, { changes }]) =>
          changes && (
            <Choice
              key={id}
              title={entryName('items', id, names)}
              icon={itemIcon(id)}
              onChoose={() => setOpen(makingOf('items', id, pack))}
            >
              {wordShifts(changes, names)}
            </Choice>
          ),
      )}
      <p className="muted small">{words.remediesHint}</p>
      <MakeButton kind="item" />
      {open && (
        <Sheet title={entryName('items', open.id, names)} onClose={close}>
          <MakingForm first={open} draftKey={`items:${open.id}`} onDone={close} />
        </Sheet>
      )}
    </Card>
  );
}

function ChapterCard({ onOpen }: Pick<Listing, 'onOpen'>): ReactNode {
  const words = useWords(rulebookWords);
  const { pack, names } = useWastes();
  const part = 'chapters';
  const own = pack.chapters ?? {};
  // A chapter in the Guide's words has no rules of ours left in it.
  const ids = wastesRules.flatMap(({ id, rules }) => (own[id] ? [id] : [id, ...rules.map((rule) => rule.id)]));
  return (
    <Card title={words.parts.chapters} icon={book}>
      {Object.keys(own).map((id) => (
        <Choice key={id} title={titleOf({ part, id }, names)} icon={book} onChoose={() => onOpen({ part, id })} />
      ))}
      <Select
        label={words.rewrite}
        options={ids.map((id) => ({ value: id, label: titleOf({ part, id }, names) }))}
        value=""
        onChange={(id) => onOpen({ part, id })}
      />
    </Card>
  );
}

function ExportCard(): ReactNode {
  const words = useWords(rulebookWords);
  const { pack, view } = useWastes();
  const { campaign } = useCampaign();
  const download = async (): Promise<void> => {
    try {
      // The writer and the standard pack are large, and few ever need them.
      const { packFile } = await import('./pack-file.ts');
      downloadFile(
        `${campaign.name}.yaml`,
        packFile({ ...pack, name: campaign.name }, view.settings.options),
        'application/yaml',
      );
    } catch {
      toast(words.notExported, { tone: 'bad' });
    }
  };
  return (
    <Card title={words.export} icon={books}>
      <p className="muted small">{words.exportHint}</p>
      <Button onClick={download}>{words.download}</Button>
    </Card>
  );
}

/** The campaign's rules, entry by entry. What the Guide changes here lies over the pack. */
export function RulebookDesk(): ReactNode {
  const words = useWords(rulebookWords);
  const { pack, names } = useWastes();
  const rulebook = useRulebook();
  const [open, setOpen] = useState<Heading>();
  const fallout = useMemo(() => falloutOf(pack), [pack]);
  const close = (): void => setOpen(undefined);
  if (!rulebook) return <Progress />;
  const listing = { rulebook, onOpen: setOpen };
  const titled = ({ part, id }: Heading): string =>
    part === 'chapters' || names.ruleset[part].known(id) ? titleOf({ part, id }, names) : words.add[part];
  return (
    <>
      <p className="muted small">{words.about}</p>
      <div className="desk-columns">
        <div className="stack">
          <RuleCard part="states" {...listing} />
          <RuleCard part="actions" {...listing} />
          <RuleCard part="terrains" {...listing} />
        </div>
        <div className="stack">
          <RemedyCard />
          <ChapterCard onOpen={setOpen} />
          {fallout.length > 0 && (
            <Card title={words.fallout}>
              <FalloutList fallout={fallout} />
            </Card>
          )}
          <ExportCard />
        </div>
      </div>
      {open && (
        <Sheet title={titled(open)} onClose={close}>
          <RuleForm {...open} rulebook={rulebook} onDone={close} />
        </Sheet>
      )}
    </>
  );
}
