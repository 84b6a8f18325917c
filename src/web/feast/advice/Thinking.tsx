import type { ReactNode } from 'react';
import { Notice, Progress, useWords } from '../../kit/index.ts';
import { adviceWords } from './advice.words.ts';

/** Stands where an answer will be. */
export function Thinking({ failed }: { readonly failed: boolean }): ReactNode {
  const words = useWords(adviceWords);
  return failed ? <Notice tone="warn">{words.failed}</Notice> : <Progress label={words.thinking} />;
}
