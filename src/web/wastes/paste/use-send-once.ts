import type { WastesCommand } from '../../../wastes/model/commands.ts';
import { useDraft } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

/**
 * Sends commands in turn, and stops at a refusal. What this device has sent for today's orders is not sent again, so a
 * second try, or the same post pasted twice, neither gives a gift twice nor repeats a story.
 */
export function useSendOnce(): (commands: readonly WastesCommand[]) => Promise<boolean> {
  const { view, send } = useWastes();
  const day = view.orderDay;
  const [sent, setSent] = useDraft<{ day: number; keys: readonly string[] }>('paste-sent', { day, keys: [] });
  return async (commands) => {
    for (const [at, command] of commands.entries()) {
      const written = JSON.stringify(command);
      const key = `${commands.slice(0, at).filter((other) => JSON.stringify(other) === written).length} ${written}`;
      if (sent.day === day && sent.keys.includes(key)) continue;
      if (!(await send(command))) return false;
      if (command.type !== 'set-destination')
        setSent((last) => ({ day, keys: [...(last.day === day ? last.keys : []), key] }));
    }
    return true;
  };
}
