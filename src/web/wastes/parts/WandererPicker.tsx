import hourglass from 'virtual:icon/hourglass';
import type { ReactNode } from 'react';
import { Chips, SIGNS, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';

/** For the Guide, and for a player with several wanderers. A tick marks those whose orders are in, an hourglass those who owe an answer. */
export function WandererPicker(): ReactNode {
  const words = useWords(wastesWords);
  const { view, me, playAs } = useWastes();
  if (view.wanderers.length < 2) return null;
  const options = view.wanderers.map(({ person, sheet }) => ({
    value: person.id,
    label: person.name,
    icon: view.prompts.some(({ wanderer }) => wanderer === person.id) ? hourglass : sheet ? SIGNS.check : undefined,
  }));
  return <Chips label={words.playAs} hideLabel value={me?.person.id} onChange={playAs} options={options} />;
}
