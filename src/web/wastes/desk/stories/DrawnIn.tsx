import type { ReactNode } from 'react';
import { useGameQuery } from '../../../campaign/index.ts';
import { Notice, useWords } from '../../../kit/index.ts';
import { MOVE_ICONS } from '../../parts/icons.ts';
import { useWastes } from '../../use-wastes.ts';
import { storyWords } from './stories.words.ts';

interface DrawnInProps {
  readonly wanderers: readonly string[];
  readonly secret: boolean;
  readonly planned: boolean;
}

/** W1.5, W8.1: who will fight, said before the Battle begins. */
export function DrawnIn({ wanderers, secret, planned }: DrawnInProps): ReactNode {
  const words = useWords(storyWords);
  const { names } = useWastes();
  const asked = { wanderers, private: secret, planned };
  const { data: fighters } = useGameQuery<string[]>('drawn-in', asked, { enabled: wanderers.length > 0 });
  if (!fighters?.length) return null;
  const who = names.list(fighters.map((id) => names.who(id).name));
  return <Notice icon={MOVE_ICONS.strike}>{planned && !secret ? words.wouldFight(who) : words.willFight(who)}</Notice>;
}
