import { z } from 'zod';
import { parseJson } from '../json.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { Denial, deny } from '../refusals.ts';
import { gameIdSchema, idSchema } from '../schemas.ts';

// An export is JSON Lines, so that a campaign of any length is written and read a line at a time.

export const FORMAT = 'prival-campaign';
export const FORMAT_VERSION = 1;

const hash = z.string().regex(/^[0-9a-f]{64}$/);
const count = z.int().min(0).max(2_000_000_000);

const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  game: gameIdSchema,
  name: z.string(),
  exportedAt: z.number(),
  /** Only a full export has it. */
  secret: hash.optional(),
});

const lineSchema = z.discriminatedUnion('line', [
  z.object({ line: z.literal('view'), view: z.unknown() }),
  z.object({ line: z.literal('pack'), hash, content: z.custom<object>((value) => value instanceof Object) }),
  z.object({
    line: z.literal('seal'),
    round: z.int(),
    audience: z.string(),
    commitment: hash,
    secret: hash.optional(),
  }),
  z.object({
    line: z.literal('event'),
    seq: count,
    at: z.int(),
    by: idSchema.nullable(),
    chapter: count,
    kind: z.enum(['game', 'campaign']),
    version: count,
    event: z.custom<object>((value) => value instanceof Object && 'type' in value),
  }),
  z.object({ line: z.literal('end'), events: count }),
]);

export type ExportHeader = z.infer<typeof headerSchema>;
export type ExportLine = z.infer<typeof lineSchema>;

export interface ExportFile {
  readonly header: ExportHeader;
  /** With their line numbers. It fails, rather than ends, if the file was cut short. */
  readonly lines: AsyncIterable<readonly [line: ExportLine, number: number]>;
}

export interface ExportBounds {
  readonly bytes: number;
  readonly lineBytes: number;
  readonly lineValues: number;
}

export const OF_UPLOAD: ExportBounds = {
  bytes: LIMITS.exportBytes,
  lineBytes: LIMITS.exportLineBytes,
  lineValues: LIMITS.exportLineValues,
};

/** A host's own file holds up no one. A line stops only where a string would. */
const OF_FILE: ExportBounds = {
  bytes: Number.POSITIVE_INFINITY,
  lineBytes: 500 * MEGABYTE,
  lineValues: Number.POSITIVE_INFINITY,
};

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** PowerShell's `>` and Notepad's "Unicode" write UTF-16, and say so in the first two bytes. */
function decoderFor([first, second]: Uint8Array): TextDecoder {
  const mark = (first ?? 0) * 256 + (second ?? 0);
  return new TextDecoder({ 65534: 'utf-16le', 65279: 'utf-16be' }[mark] ?? 'utf-8', { fatal: true });
}

async function* numberedLines(
  chunks: Chunks,
  bounds: ExportBounds,
): AsyncGenerator<readonly [text: string, number: number]> {
  let decoder: TextDecoder | undefined;
  let [size, number, open] = [0, 1, ''];
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > bounds.bytes) deny('too-large', { kilobytes: bounds.bytes / 1024 });
    decoder ??= decoderFor(chunk);
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch {
      return deny('export-encoding');
    }
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        if (open.trim()) yield [open, number];
        [open, number] = ['', number + 1];
      }
      open += piece;
      if (open.length > bounds.lineBytes) deny('too-large', { kilobytes: bounds.lineBytes / 1024 });
    }
  }
  if (open.trim()) yield [open, number];
}

async function jsonOf(text: string, { lineValues }: ExportBounds): Promise<unknown> {
  try {
    return await parseJson(text, { values: lineValues, fields: Number.POSITIVE_INFINITY });
  } catch (error) {
    if (error instanceof Denial && error.refusal.code === 'not-json') return undefined;
    throw error;
  }
}

export async function readExport(chunks: Chunks, bounds: ExportBounds = OF_FILE): Promise<ExportFile> {
  const texts = numberedLines(chunks, bounds);
  const first = (await jsonOf((await texts.next()).value?.[0] ?? '', bounds)) as
    | Partial<ExportHeader>
    | null
    | undefined;
  if (first?.format !== FORMAT) deny('not-an-export');
  if (typeof first.version === 'number' && first.version > FORMAT_VERSION) deny('newer-data');
  const header = headerSchema.safeParse(first).data ?? deny('damaged-export', { line: 1 });

  async function* lines(): ExportFile['lines'] {
    let events = 0;
    let whole = false;
    for await (const [text, number] of texts) {
      const line = lineSchema.safeParse(await jsonOf(text, bounds)).data;
      if (!line || whole) return deny('damaged-export', { line: number });
      if (line.line === 'event') events++;
      whole = line.line === 'end' && line.events === events;
      yield [line, number];
    }
    if (!whole) deny('cut-export');
  }
  return { header, lines: lines() };
}
