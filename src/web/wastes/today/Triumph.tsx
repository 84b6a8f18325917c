import flag from 'virtual:icon/flying-flag';
import type { ReactNode } from 'react';
import { hardshipWords } from '../../../text/wastes/hardships.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import { Button, Card, useDraft, useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { FinishButton, useMayEnd } from '../wanderer/Aims.tsx';
import { todayWords } from './today.words.ts';

/** An aim that has been reached, until the player chooses to end the journey or to play on. */
export function Triumph({ me }: Mine): ReactNode {
  const words = useWords(todayWords);
  const { reached: titled } = useWords(hardshipWords);
  const { pack, names } = useWastes();
  const mayEnd = useMayEnd();
  const [passed, setPassed] = useDraft<readonly string[]>('aims-passed', []);
  const id = me.aims.find((each) => each.reached && !passed.includes(each.id))?.id;
  const aim = id && entryOf(pack.aims, id);
  if (!aim) return null;
  return (
    <Card className="today-triumph" title={titled(names.text(aim.title))} icon={flag} tone="good">
      <p className="story">{mayEnd ? words.endOrPlayOn : words.keeperEnds}</p>
      <div className="row">
        {mayEnd && <FinishButton aim={id} />}
        <Button onClick={() => setPassed([...passed, id])}>{words.playOn}</Button>
      </div>
    </Card>
  );
}
