import type { Housekeeping } from '../../server/api.ts';
import { phrases } from '../../text/phrases.ts';
import { call, insist, isPassing, type RequestError, showFailure } from '../http/call.ts';
import { useLanguage } from '../kit/language.ts';
import { toast } from '../kit/messages.ts';
import { newId } from '../kit/new-id.ts';
import { useCampaign } from './context.ts';
import { dequeue, enqueue, outboxWords } from './outbox.ts';

const sendWords = phrases({
  en: { onlyLooking: 'You are looking through another’s eyes. Go back to your own to act.' },
  ru: { onlyLooking: 'Сейчас вы смотрите чужими глазами. Чтобы действовать, вернитесь к своему экрану.' },
});

export interface SendOptions {
  /** With no connection, keep the command and send it on return. A later one in the same slot replaces it. */
  readonly queueAs?: string;
  /** Shows a failure in place of the toast. */
  readonly onRefused?: (error: RequestError) => void;
}

/** Resolves to whether the command was done; by then the view shows it. A failure has been shown to the reader. */
export type Send<Command> = (command: Command, options?: SendOptions) => Promise<boolean>;

const inFlight = new Map<string, Promise<boolean>>();
/** The last command of unknown fate. Sent again, it keeps its id. */
let doubtful: { readonly key: string; readonly id: string } | undefined;

function useSender<Command>(
  post: (campaign: string, id: string, command: Command) => Promise<{ seq: number }>,
): Send<Command> {
  const { campaign, seenAs, reach } = useCampaign();
  const language = useLanguage();

  async function deliver(key: string, command: Command, { queueAs, onRefused }: SendOptions): Promise<boolean> {
    const id = doubtful?.key === key ? doubtful.id : newId();
    doubtful = undefined;
    dequeue(campaign.id, ({ slot }) => slot === queueAs);
    try {
      await reach((await insist(() => post(campaign.id, id, command))).seq);
      return true;
    } catch (error) {
      if (isPassing(error)) doubtful = { key, id };
      if (isPassing(error) && queueAs) {
        enqueue(campaign.id, { slot: queueAs, id, command });
        toast(outboxWords[language].queued, { tone: 'warn' });
      } else (onRefused ?? showFailure)(error as RequestError);
      return false;
    }
  }

  return async (command, options = {}) => {
    if (seenAs) {
      toast(sendWords[language].onlyLooking, { tone: 'warn' });
      return false;
    }
    const key = JSON.stringify([campaign.id, command]);
    const sending = inFlight.get(key) ?? deliver(key, command, options).finally(() => inFlight.delete(key));
    inFlight.set(key, sending);
    return sending;
  };
}

export function useSend<Command>(): Send<Command> {
  return useSender((campaign, id, command) =>
    call('POST /api/campaigns/{campaign}/commands', { params: { campaign }, body: { id, command } }),
  );
}

export function useHousekeeping(): Send<Housekeeping> {
  return useSender((campaign, id, command) =>
    call('POST /api/campaigns/{campaign}/housekeeping', { params: { campaign }, body: { id, command } }),
  );
}
