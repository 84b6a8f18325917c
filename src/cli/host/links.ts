import { InvalidArgumentError, Option } from 'commander';
import type { Terminal } from '../action.ts';
import { hostWords } from './host.words.ts';

export const DEFAULT_PORT = 8080;

/** The app lives at the root of its address, so a URL with a path is refused. */
export function publicUrlOption({ language }: Terminal): Option {
  const say = hostWords[language];
  return new Option('--public-url <url>', say.publicUrl).env('PRIVAL_PUBLIC_URL').argParser((text) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
      throw new InvalidArgumentError(say.badUrl);
    return url.origin;
  });
}

export interface LinkOptions {
  readonly publicUrl?: string;
}

/** A command other than `serve` cannot know where the server listens. */
export function originOf({ publicUrl }: LinkOptions): string {
  return publicUrl ?? `http://localhost:${DEFAULT_PORT}`;
}
