import { useRef, useState } from 'react';

/**
 * A number that is stepped by taps and may be saved on a server. Each tap shows at once. Those made while `save` is
 * pending go together in the next one, so none is lost and none overtakes another.
 */
export function useTaps(
  value: number,
  save: (to: number, by: number) => unknown,
): readonly [shown: number, moveTo: (to: number) => void] {
  const [ahead, setAhead] = useState<number>();
  const wanted = useRef<number>(undefined);
  const moveTo = async (to: number): Promise<void> => {
    const isSaving = wanted.current !== undefined;
    const first = isSaving ? undefined : save(to, to - value);
    if (!isSaving && !(first instanceof Promise)) return;
    wanted.current = to;
    setAhead(to);
    if (isSaving) return;
    try {
      let [saved, saving] = [to, first as unknown];
      while ((await saving) !== false && wanted.current !== saved) {
        saving = save(wanted.current, wanted.current - saved);
        saved = wanted.current;
      }
    } finally {
      wanted.current = undefined;
      setAhead(undefined);
    }
  };
  return [ahead ?? value, (to) => void moveTo(to)];
}
