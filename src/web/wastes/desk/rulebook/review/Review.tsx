import { type ReactNode, useMemo } from 'react';
import { Names } from '../../../../../text/wastes/names.ts';
import { wordBar } from '../../../../../text/wastes/refusals.ts';
import type { Amendment } from '../../../../../wastes/model/amendment.ts';
import { amendmentBar, packAfter, type Rulebook, withinStages } from '../../../../../wastes/rules/rulebook.ts';
import { falloutOf } from '../../../../../wastes/ruleset/check/fallout.ts';
import type { Pack } from '../../../../../wastes/ruleset/index.ts';
import { withoutHiddenRules } from '../../../../../wastes/view/hidden-states.ts';
import { Card, Notice, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import { FalloutList } from '../../fields/FalloutList.tsx';
import { type Closing, Sending } from '../../fields/Sending.tsx';
import { Trying } from '../../fields/Trying.tsx';
import { readingOf, titleOf } from './reading.ts';
import { reviewWords } from './review.words.ts';
import { SampleDay } from './SampleDay.tsx';
import { Simulation } from './Simulation.tsx';

function Consequences({ amendment, present }: { readonly amendment: Amendment; readonly present: Pack }): ReactNode {
  const words = useWords(reviewWords);
  const { pack, names, view } = useWastes();
  const { part, id } = amendment;
  const fallout = useMemo(() => falloutOf(pack, present), [pack, present]);
  const hidden = part === 'states' && names.ruleset.states.known(id)?.shown === 'hidden';
  const sentences = readingOf(amendment, hidden ? names : new Names(names.language, withoutHiddenRules(pack)));
  const lowered = view.wanderers.filter(
    ({ body }) => part === 'states' && (body.states[id] ?? 0) > (withinStages(names.ruleset, body.states)[id] ?? 0),
  );
  return (
    <>
      <Card title={hidden ? words.hidden : words.reading}>
        {(part === 'chapters' || sentences.length === 0) && <p className="desk-name">{titleOf(amendment, names)}</p>}
        {[...sentences.entries()].map(([index, sentence]) => (
          <p key={index} className="rulebook-reading">
            {sentence}
          </p>
        ))}
        {sentences.length === 0 && <p>{part === 'chapters' ? words.oursAgain : words.gone[part]}</p>}
      </Card>
      {part === 'terrains' && !present.terrains[id] && <Notice>{words.paintIt}</Notice>}
      {lowered.length > 0 && (
        <Notice tone="warn">{words.lowered(names.list(lowered.map(({ person }) => person.name)))}</Notice>
      )}
      <FalloutList fallout={fallout} />
      {part !== 'chapters' && (
        <>
          <SampleDay of={amendment} />
          <Simulation present={present} />
        </>
      )}
    </>
  );
}

export interface ReviewProps extends Closing {
  readonly rulebook: Rulebook;
  readonly amendment: Amendment;
}

/** What an amendment would do, and the button that makes it. */
export function Review({ rulebook, amendment, onDone }: ReviewProps): ReactNode {
  const words = useWords(reviewWords);
  const { pack, names } = useWastes();
  const [next, bar] = useMemo(
    () => [packAfter(rulebook, amendment), amendmentBar(rulebook, amendment)] as const,
    [rulebook, amendment],
  );
  if (bar) return <Notice tone="bad">{wordBar(bar, names)}</Notice>;
  return (
    <Sending command={{ type: 'amend', amendment }} submit={words.adopt} onDone={onDone}>
      <Trying pack={next}>
        <Consequences amendment={amendment} present={pack} />
      </Trying>
    </Sending>
  );
}
