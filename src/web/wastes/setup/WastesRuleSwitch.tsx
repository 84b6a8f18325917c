import type { ReactNode } from 'react';
import { type Options, SWITCHES } from '../../../wastes/model/settings.ts';
import type { WastesView } from '../../../wastes/view/types.ts';
import { useCampaign } from '../../campaign/index.ts';
import { useWords } from '../../kit/index.ts';
import { setupWords } from './setup.words.ts';

export function WastesRuleSwitch({ name }: { readonly name: string }): ReactNode {
  const words = useWords(setupWords);
  const chosen = useCampaign<WastesView>().view.settings.options[name as keyof Options];
  const labels: Readonly<Record<string, string>> = words.options[name as keyof Options];
  return (
    <>
      <b>{words.inCampaign}</b> {labels.label} {labels[chosen ?? SWITCHES[name as keyof Options][0]]}.
    </>
  );
}
