import { useMemo } from 'react';
import { useWastes } from '../../use-wastes.ts';
import { useStories } from '../fields/WithStories.tsx';
import { markLabels } from './marks.ts';

/** Every mark that the Guide may meet, by its id. Those of the pack's Stories join when these have come. */
export function useMarks(): ReadonlyMap<string, string> {
  const { view, names: withoutStories } = useWastes();
  const { names = withoutStories } = useStories();
  const { desk, wanderers } = view;
  return useMemo(() => {
    const planned = (desk?.plans ?? []).flatMap(({ happening }) => (happening.kind === 'scenes' ? happening : []));
    const held = wanderers.flatMap(({ body }) => Object.keys(body.flags));
    return markLabels(names, [...planned, ...(desk?.tellings ?? [])], held);
  }, [names, desk, wanderers]);
}
