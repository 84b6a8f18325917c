import hourglass from 'virtual:icon/hourglass';
import type { ReactNode } from 'react';
import { Badge, useLanguage, useWords } from '../../kit/index.ts';
import { wastesWords } from '../wastes.words.ts';

/** A deadline, on the reader's own clock. */
export function Due({ at }: { readonly at: number | null }): ReactNode {
  const words = useWords(wastesWords);
  const language = useLanguage();
  if (at === null) return null;
  const time = new Date(at).toLocaleString(language, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  return (
    <Badge icon={hourglass} tone="warn">
      {words.until(time)}
    </Badge>
  );
}
