import type { ReactNode } from 'react';
import type { NextPotView } from '../../../feast/view-types.ts';
import { ingredientName } from '../../../text/feast/terms.ts';
import { formatList } from '../../../text/phrases.ts';
import { Button, Notice, useLanguage, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { useNames } from './cooks.ts';
import { potWords } from './pot.words.ts';

interface Props {
  readonly proposal: NonNullable<NextPotView['proposal']>;
  /** The viewer is one of the cooks. */
  readonly mine: boolean;
}

/** A pot that one cook asked for, and that needs the ingredients of others. */
export function ProposedPot({ proposal: { portions, agreed, asked }, mine }: Props): ReactNode {
  const words = useWords(potWords);
  const language = useLanguage();
  const { view, send, characterOf } = useFeast();
  const namesOf = useNames();
  const wanted = view.portions.filter(({ id }) => portions.includes(id)).map((each) => ingredientName(each, language));
  const isAsked = asked.some((id) => characterOf(id)?.mine);
  return (
    <Notice tone="warn">
      <div className="stack-tight">
        <p>
          {words.proposes(namesOf(agreed.slice(0, 1)), formatList(wanted, language))} {words.toAgree(namesOf(asked))}
        </p>
        {mine && (
          <div className="row">
            {isAsked && (
              <Button small variant="primary" onClick={() => send({ type: 'propose-pot', ingredients: [...portions] })}>
                {words.agree}
              </Button>
            )}
            <Button small onClick={() => send({ type: 'decline-pot' })}>
              {isAsked ? words.decline : words.withdraw}
            </Button>
          </div>
        )}
      </div>
    </Notice>
  );
}
