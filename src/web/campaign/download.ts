import { respond, showFailure } from '../http/call.ts';
import { downloadFile } from '../kit/index.ts';

/** Saves the campaign as a file: all of it, or what the reader may see. */
export function downloadCampaign({ id, name }: { id: string; name: string }, part: 'whole' | 'seen'): Promise<void> {
  const route =
    part === 'whole' ? 'POST /api/campaigns/{campaign}/full-export' : 'GET /api/campaigns/{campaign}/export';
  return respond(route, { params: { campaign: id } }).then(
    async (answer) => downloadFile(`${name}.ndjson`, await answer.blob(), 'application/x-ndjson'),
    showFailure,
  );
}
