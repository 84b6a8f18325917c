import type { Answers, Enclosures } from '../../formats/orders/index.ts';
import type { Language } from '../../game/language.ts';
import { type Block, present } from '../../text/markup/blocks.ts';
import type { Run } from '../../wastes/analysis/forecast/halt.ts';
import type { WastesCommand } from '../../wastes/model/commands.ts';
import type { Point } from '../../wastes/model/grid.ts';
import type { OrderSheet, Slot } from '../../wastes/model/orders.ts';
import type { Ruling, ToldRound } from '../../wastes/model/rulings.ts';
import type { ActionId } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';

/** An order sheet on its way to being handed in, and what came with it in a post. */
export interface UnsentOrders extends Enclosures {
  readonly sheet: OrderSheet;
}

export type Holding = 'pack' | 'store' | 'ground';

/** What each screen needs beside the view. */
export interface ScreenParams {
  today: object;
  desk: object;
  /** A question to the Guide, with as much of the answer as has been tapped in. */
  ruling: { readonly id: string; readonly ruling?: Ruling; readonly round?: ToldRound; readonly calling?: true };
  newcomer: { readonly called: string };
  prompt: { readonly id: string };
  /** With no draft, it starts from what is handed in, or else from the rules' proposal. */
  sheet: { readonly draft?: UnsentOrders };
  /** A message that is read as orders, and the answers given to its questions so far. */
  typed: { readonly post: string; readonly text: string; readonly answers?: Answers };
  /** A number is the place of a settler's order. */
  action: { readonly draft: UnsentOrders; readonly slot: Slot | number };
  variants: { readonly draft: UnsentOrders; readonly slot: Slot | number; readonly action: ActionId };
  leg: { readonly draft: UnsentOrders };
  fire: { readonly draft: UnsentOrders };
  meals: { readonly draft: UnsentOrders };
  wanderer: object;
  place: object;
  making: { readonly more?: boolean };
  hardship: { readonly id: string };
  things: { readonly from: Holding; readonly to: string; readonly item?: string; readonly page?: number };
  map: { readonly centre?: Point };
  route: { readonly to: Point; readonly double?: boolean; readonly fire?: number };
  fate: object;
  standing: object;
  aims: { readonly ending?: string };
}

export type ScreenOf<Name extends keyof ScreenParams> = { readonly name: Name } & ScreenParams[Name];

export type Screen = { [Name in keyof ScreenParams]: ScreenOf<Name> }[keyof ScreenParams];

/** The next text that the player sends is put at `path` in `intent`, which is then carried out. */
export interface Asking {
  readonly kind: 'ask';
  readonly question: string;
  readonly limit: number;
  readonly path: readonly (string | number)[];
  readonly intent: Intent;
}

export interface Sending {
  readonly kind: 'send';
  readonly commands: readonly WastesCommand[];
  readonly next: Screen;
  /** The commands hand in a wanderer's day, and the next days are to follow it. */
  readonly run?: Run & { readonly wanderer: string };
}

/** What a button does. It is stored as JSON until it is pressed. */
export type Intent =
  | { readonly kind: 'show'; readonly screen: Screen }
  | Sending
  | Asking
  | { readonly kind: 'report'; readonly day?: number | undefined }
  | { readonly kind: 'switch'; readonly campaign: string; readonly wanderer?: string }
  | { readonly kind: 'language'; readonly language: Language }
  | { readonly kind: 'unlink' }
  | { readonly kind: 'relink'; readonly hash: string };

export interface Button {
  readonly label: string;
  readonly intent: Intent;
}

export interface Card {
  readonly blocks: readonly Block[];
  readonly rows?: readonly (readonly Button[])[];
}

export const TODAY: Screen = { name: 'today' };

export function opens(label: string, screen: Screen): Button {
  return { label, intent: { kind: 'show', screen } };
}

export function sends(label: string, command: WastesCommand, next: Screen = TODAY): Button {
  return { label, intent: { kind: 'send', commands: [command], next } };
}

/** The same button, asking first for the words that go at `path` in its screen or its command. */
export function asking(
  { label, intent }: Button,
  question: string,
  path: Asking['path'],
  limit: number = LIMITS.prose,
): Button {
  const root = intent.kind === 'send' ? ['commands', 0] : ['screen'];
  return { label, intent: { kind: 'ask', question, limit, path: [...root, ...path], intent } };
}

export function answered({ intent, path }: Asking, text: string): Intent {
  const put = (within: unknown, [key, ...rest]: Asking['path']): unknown =>
    key === undefined
      ? text
      : Object.assign(structuredClone(within as object), {
          [key]: put((within as Record<string, unknown>)[key], rest),
        });
  return put(intent, path) as Intent;
}

type Maybe<Item> = Item | false | null | undefined | '' | 0;

export function inRows(width: number, buttons: readonly Maybe<Button>[]): Button[][] {
  const shown = present(...buttons);
  return Array.from({ length: Math.ceil(shown.length / width) }, (_, row) =>
    shown.slice(row * width, (row + 1) * width),
  );
}

export function ticked(label: string, on: boolean): string {
  return on ? `✓ ${label}` : label;
}
