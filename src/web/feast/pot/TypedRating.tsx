import type { ReactNode } from 'react';
import { dependsOnSets } from '../../../feast/model/effects.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { HIGHEST_FACE } from '../../../feast/model/pool.ts';
import type { Property } from '../../../feast/model/property.ts';
import { Button, Form, RuleLink, TextField, useFormDraft, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { potWords } from './pot.words.ts';
import type { PotSteps } from './use-pot-steps.ts';

const WHOLE_NUMBER = { type: 'number', inputMode: 'numeric', required: true, min: 0 } as const;

/** F9.3: the table has cooked with its own dice, and says only how it came out. */
export function TypedRating({
  properties,
  steps,
}: {
  readonly properties: readonly Property[];
  readonly steps: PotSteps;
}): ReactNode {
  const words = useWords(potWords);
  const { chapter } = useFeast().view;
  const draft = useFormDraft(`typed-rating:${chapter}:${steps.step}`, { rating: '', highestSet: '' });
  const { rating, highestSet } = draft.value;
  const asksForSet = dependsOnSets(properties);
  const enter = async (): Promise<unknown> =>
    (await steps.rate(Number(rating), asksForSet ? Number(highestSet) : undefined)) && draft.discard();
  return (
    <Form onSubmit={enter}>
      {asksForSet && (
        <TextField
          {...WHOLE_NUMBER}
          max={HIGHEST_FACE}
          label={words.highestSet}
          value={highestSet}
          onChange={(typed) => draft.change({ highestSet: typed })}
        />
      )}
      <div className="feast-rate">
        <TextField
          {...WHOLE_NUMBER}
          max={LIMITS.rating}
          enterKeyHint="done"
          label={words.ownRating}
          value={rating}
          onChange={(typed) => draft.change({ rating: typed })}
        />
        <Button type="submit" variant="primary">
          {words.serve}
        </Button>
      </div>
      <p className="muted small">
        {properties.length > 0 && words.withProperties} {words.orFaces} <RuleLink rule="F9.3" />
      </p>
    </Form>
  );
}
