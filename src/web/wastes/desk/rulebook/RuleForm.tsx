import { type ReactNode, useMemo, useState } from 'react';
import { wordBar } from '../../../../text/wastes/refusals.ts';
import { type Amendment, amendmentSchema } from '../../../../wastes/model/amendment.ts';
import { amendmentBar, packAfter, type Rulebook } from '../../../../wastes/rules/rulebook.ts';
import { MOST_STAGES, rulesetOf } from '../../../../wastes/ruleset/index.ts';
import { Button, DraftForm, Notice, Sheet, toast, useFormDraft, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import type { Closing } from '../fields/Sending.tsx';
import { Trying } from '../fields/Trying.tsx';
import { ActionFields } from './fields/ActionFields.tsx';
import { ChapterFields } from './fields/ChapterFields.tsx';
import { tidyWritten, type Written, writtenOf } from './fields/entries.ts';
import { StateFields } from './fields/StateFields.tsx';
import { TerrainFields } from './fields/TerrainFields.tsx';
import { Review } from './review/Review.tsx';
import type { Heading } from './review/reading.ts';
import { rulebookWords } from './rulebook.words.ts';

type Step = Exclude<Amendment['step'], 'set'>;

/** What can be done to an entry as a whole. */
function stepsFor({ part, id }: Heading, { pack, house }: Rulebook, inPlay: boolean): Step[] {
  const changed = house[part]?.[id] !== undefined;
  if (part === 'chapters') return changed ? ['put-back'] : [];
  const inPack = rulesetOf(pack)[part].known(id) !== undefined;
  if (!inPack && !changed) return [];
  return [inPlay ? 'leave-out' : 'bring-back', ...(inPack && changed ? ['put-back' as const] : [])];
}

/** Lists label an entry by its name, which a new one does not have yet. */
function named(written: Written, standIn: string): Written {
  if (written.part === 'chapters' || written.entry.name) return written;
  return { ...written, entry: { ...written.entry, name: standIn } } as Written;
}

export function RuleForm({
  part,
  id,
  rulebook,
  onDone,
}: Heading & Closing & { readonly rulebook: Rulebook }): ReactNode {
  const words = useWords(rulebookWords);
  const { pack, names } = useWastes();
  const live = useMemo(() => writtenOf(part, id, pack), [part, id, pack]);
  const draft = useFormDraft<Written['entry']>(`rule:${part}:${id}`, live.entry);
  const [reviewed, setReviewed] = useState<Amendment>();
  const written = useMemo(() => ({ ...live, entry: draft.value }) as Written, [live, draft.value]);
  const { tried, parsed, bar } = useMemo(() => {
    const tidied = tidyWritten(written);
    const result = amendmentSchema.safeParse(tidied);
    return {
      tried: packAfter(rulebook, named(tidied, words.unnamed)),
      parsed: result,
      bar: result.success ? amendmentBar(rulebook, result.data) : null,
    };
  }, [written, rulebook, words]);
  const unfit = parsed.error?.issues.map(({ path }) => path[1]);
  const problem =
    (bar && wordBar(bar, names)) ||
    (unfit?.includes('stages') && words.stageCount(MOST_STAGES)) ||
    (unfit?.some((field) => field !== undefined && field !== 'name') && words.tooLong);
  const inPlay = part === 'chapters' || names.ruleset[part].get(id) !== undefined;
  const finish = (): void => {
    if (reviewed?.step === 'set' || reviewed?.step === 'put-back') draft.discard();
    toast(words.amended, { tone: 'good' });
    onDone();
  };
  // The draft is kept until the review has been accepted.
  const review = async (): Promise<false> => {
    setReviewed(parsed.data);
    return false;
  };
  const onChange = draft.set;
  return (
    <>
      <div className="row">
        {stepsFor({ part, id }, rulebook, inPlay).map((step) => (
          <Button key={step} small onClick={() => setReviewed({ step, part, id } as Amendment)}>
            {words.steps[step]}
          </Button>
        ))}
      </div>
      <DraftForm draft={draft} submit={words.review} disabled={!draft.held || !parsed.success || !!bar} onSave={review}>
        <Trying pack={tried}>
          {written.part === 'states' && <StateFields id={id} value={written.entry} onChange={onChange} />}
          {written.part === 'actions' && <ActionFields id={id} value={written.entry} onChange={onChange} />}
          {written.part === 'terrains' && <TerrainFields value={written.entry} onChange={onChange} />}
          {written.part === 'chapters' && <ChapterFields id={id} value={written.entry} onChange={onChange} />}
        </Trying>
        <div className="rulebook-problem" role="status">
          {problem && <Notice tone="bad">{problem}</Notice>}
        </div>
      </DraftForm>
      {reviewed && (
        <Sheet title={words.beforeSaving} onClose={() => setReviewed(undefined)}>
          <Review rulebook={rulebook} amendment={reviewed} onDone={finish} />
        </Sheet>
      )}
    </>
  );
}
