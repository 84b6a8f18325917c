import type { ReactNode } from 'react';
import { judgingWords } from '../../../../text/wastes/rulings.ts';
import type { BattleView } from '../../../../wastes/view/types.ts';
import { Button, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';

/** W8.7: for fighters who say what they do elsewhere, as on a forum. No one else's question is answered by it. */
export function TellNowButton({ battle }: { readonly battle: BattleView }): ReactNode {
  const words = useWords(judgingWords);
  const { view, send } = useWastes();
  const awaited = view.prompts.filter((prompt) => prompt.kind === 'move' && prompt.battle === battle.id);
  const passOver = async (): Promise<void> => {
    for (const { id } of awaited) await send({ type: 'answer', prompt: id, answer: { kind: 'standing' } });
  };
  return battle.told && awaited.length > 0 && <Button onClick={passOver}>{words.tellNow}</Button>;
}
