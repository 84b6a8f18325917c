import { randomUUID } from 'node:crypto';
import { applyPatch } from '../../game/patch.ts';

/** A script's view of the API, with a bearer token or as a stranger. */
export function clientOf(url: string, token?: string, headers: Record<string, string> = {}) {
  const raw = (method: string, path: string, body?: unknown, more: RequestInit = {}) =>
    fetch(`${url}${path}`, {
      method,
      body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
      ...more,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers, ...more.headers },
    });

  /** The answer's JSON, with its status. */
  async function call(method: string, path: string, body?: unknown, more?: RequestInit) {
    const response = await raw(method, path, body, more);
    return { status: response.status, ...(await response.json()) };
  }

  /** The same, for a step that must succeed. */
  async function must(method: string, path: string, body?: unknown) {
    const answer = await call(method, path, body);
    if (answer.error) throw new Error(`${method} ${path} ${JSON.stringify(body)}: ${JSON.stringify(answer)}`);
    return answer;
  }

  /** Follows a stream as the web app does. `frames` holds each event's name. */
  async function watch(campaign: string, query = '') {
    const response = await raw('GET', `/api/campaigns/${campaign}/stream${query}`);
    if (!response.ok) throw new Error(await response.text());
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    const seen = {
      seq: -1,
      view: undefined as unknown,
      frames: [] as string[],
      text: '',
      reason: undefined,
      closed: false,
    };
    const ended = (async () => {
      let unread = '';
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        seen.text += chunk.value;
        const frames = (unread + chunk.value).split('\n\n');
        unread = frames.pop()!;
        for (const [, name = '', json = ''] of frames.flatMap((frame) => [
          ...frame.matchAll(/^event: (\w+)\ndata: (.*)$/gs),
        ])) {
          const data = JSON.parse(json);
          seen.frames.push(name);
          Object.assign(seen, name === 'patch' ? { seq: data.seq, view: applyPatch(seen.view, data.patch) } : data);
        }
      }
    })().catch(() => {});
    return Object.assign(seen, {
      ended: ended.then(() => (seen.closed = true)),
      close: () => reader.cancel().catch(() => {}),
    });
  }

  return {
    token,
    raw,
    call,
    must,
    watch,
    send: (campaign: string, command: unknown, id: string = randomUUID()) =>
      call('POST', `/api/campaigns/${campaign}/commands`, { id, command }),
    play: (campaign: string, command: unknown) =>
      must('POST', `/api/campaigns/${campaign}/commands`, { id: randomUUID(), command }),
    keep: (campaign: string, command: unknown) =>
      must('POST', `/api/campaigns/${campaign}/housekeeping`, { id: randomUUID(), command }),
    /** The same person, on another server. */
    at: (other: string) => clientOf(other, token, headers),
  };
}

export type Client = ReturnType<typeof clientOf>;

export async function enter(url: string, key: string, name?: string): Promise<Client> {
  return clientOf(url, (await clientOf(url).must('POST', '/api/links/enter', { key, name, bearer: true })).token);
}

/** A campaign with a game master `m1`, who owns it, and players `m2` and `m3`. */
export async function tableAt({ url, hostKey }: { url: string; hostKey: string }, game = 'feast', setup: unknown = {}) {
  const gm = await enter(url, hostKey);
  const { campaign: id } = await gm.must('POST', '/api/campaigns', {
    id: randomUUID(),
    game,
    name: 'Привал',
    memberName: 'Ведущая',
    setup,
  });
  const path = `/api/campaigns/${id}`;
  const admit = async (name: string, role = 'player') =>
    enter(url, (await gm.must('POST', `${path}/invitations`, { role })).key, name);
  return { id: id as string, path, admit, gm, iva: await admit('Ива'), oleg: await admit('Олег') };
}

/** The whole journal as one reader sees it, oldest first. */
export async function journalOf(client: Client, campaign: string) {
  const entries = [];
  for (let after = 0; after !== null; ) {
    const page = await client.must('GET', `/api/campaigns/${campaign}/journal?limit=500&after=${after}`);
    entries.push(...page.entries);
    after = page.next;
  }
  return entries;
}
