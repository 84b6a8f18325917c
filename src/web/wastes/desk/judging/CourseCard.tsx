import compass from 'virtual:icon/compass';
import type { ReactNode } from 'react';
import { capitalised } from '../../../../game/letters.ts';
import { judgingWords } from '../../../../text/wastes/rulings.ts';
import { DIRECTIONS } from '../../../../wastes/model/grid.ts';
import type { Answer } from '../../../../wastes/model/prompts.ts';
import type { PromptView } from '../../../../wastes/view/types.ts';
import { Button, Card, RuleLink, useWords } from '../../../kit/index.ts';
import { Due } from '../../parts/Due.tsx';
import { useWastes } from '../../use-wastes.ts';

/** W1.1: the Guide says where a Leg with no compass ends, or leaves it to the die. */
export function CourseCard({ prompt }: { readonly prompt: Extract<PromptView, { kind: 'course' }> }): ReactNode {
  const words = useWords(judgingWords);
  const { names, send } = useWastes();
  const { directions } = names.terms;
  const answer = (given: Answer): Promise<boolean> => send({ type: 'answer', prompt: prompt.id, answer: given });
  return (
    <Card title={words.course} icon={compass} tone="ember" aside={<RuleLink rule="W1.1" />}>
      <p className="story">{words.meant(names.group(prompt.group).name, directions[prompt.meant])}</p>
      <div className="row">
        {DIRECTIONS.map((direction) => (
          <Button
            key={direction}
            variant={direction === prompt.meant ? 'primary' : undefined}
            onClick={() => answer({ kind: 'lead', direction })}
          >
            {capitalised(directions[direction])}
          </Button>
        ))}
        <Button onClick={() => answer({ kind: 'accept' })}>{words.rollCourse}</Button>
        <Due at={prompt.dueAt} />
      </div>
    </Card>
  );
}
