import type { Context } from '../../game/game.ts';
import { memo } from '../../game/memo.ts';
import { ok, type Result } from '../../result/result.ts';
import { openDay } from '../day/dawn.ts';
import { keepTime, proceed } from '../day/flow.ts';
import { Decision } from '../engine/decision.ts';
import { isSaidAndDone } from '../engine/drafts.ts';
import { blankState } from '../engine/evolve/table.ts';
import type { WastesState } from '../model/campaign.ts';
import type { CommandOf, WastesCommand } from '../model/commands.ts';
import type { WastesEvent } from '../model/events.ts';
import { Rejection, reject } from '../model/refusals.ts';
import { livingBodyOf, livingOf, personOf } from '../model/roster.ts';
import { DEFAULT_SETTINGS, patchSettings } from '../model/settings.ts';
import type { WastesSetup } from '../model/setup.ts';
import { rejectFaults } from '../rules/content-faults.ts';
import { isInSight, lookAround, reveal } from '../rules/travel/sight.ts';
import { judgeInvention } from '../rules/work/inventions.ts';
import { bringSettler } from '../rules/work/settlers.ts';
import { settle } from '../rules/work/shelter.ts';
import { packFaults } from '../ruleset/check/pack.ts';
import { rollLoose } from './loose-roll.ts';
import { moveIn } from './moving-in.ts';
import { overrule } from './overrule.ts';
import * as people from './people.ts';
import * as playing from './player.ts';
import { editPost, hidePost, write } from './posts.ts';
import { amend } from './rulebook.ts';
import * as running from './running.ts';
import * as staging from './staging.ts';
import { changePack, make, nameFlag, note, paint, setNumbers, unmake } from './workshop.ts';

type Handlers = { readonly [Type in WastesCommand['type']]: (d: Decision, command: CommandOf<Type>) => void };

const HANDLERS: Handlers = {
  join: people.join,
  'move-in': moveIn,
  claim: people.claim,
  describe: people.describe,
  admit: people.admit,
  remove: people.remove,
  assign: people.assign,
  'set-absence': people.setAbsence,
  'hand-in': playing.handIn,
  withdraw: playing.withdraw,
  'set-standing': playing.setStanding,
  'set-destination': playing.setDestination,
  'move-items': playing.moveItems,
  settle: (d, { wanderer, name }) => settle(d, playing.idleBody(d, wanderer).id, name ?? null),
  'share-map': playing.shareMap,
  answer: playing.answer,
  'spend-fate': playing.useFate,
  write,
  'edit-post': editPost,
  'hide-post': hidePost,
  'resolve-day': running.resolve,
  'move-on': running.moveOn,
  configure: running.configure,
  pause: (d, { paused }) => d.emit('paused', 'all', 'W3.8', { paused, now: d.context.now }),
  end: running.end,
  reopen: running.reopen,
  publish: running.publishDraft,
  'take-back': running.takeBack,
  happen: staging.makeHappen,
  plan: staging.plan,
  unplan: staging.unplan,
  overrule,
  roll: rollLoose,
  paint: (d, { places }) => {
    paint(d, places);
    for (const { id, at } of livingOf(d.world)) if (places.some((place) => isInSight(at, place.at))) lookAround(d, id);
  },
  reveal: (d, { wanderers, places }) => {
    for (const id of wanderers) reveal(d, personOf(d.state, id).id, places, 'shown');
  },
  note,
  make,
  unmake,
  'name-flag': nameFlag,
  amend,
  'set-numbers': setNumbers,
  'change-pack': changePack,
  'add-settler': (d, { wanderer, name, gender }) => bringSettler(d, livingBodyOf(d.state, wanderer).id, name, gender),
  'judge-invention': judgeInvention,
};

const AFTER_THE_END: readonly WastesCommand['type'][] = [
  'write',
  'edit-post',
  'hide-post',
  'note',
  'describe',
  'assign',
  'reopen',
  'take-back',
];

function isGuided({ members }: Context): boolean {
  return members.some(({ role }) => role === 'gm');
}

function decided(make: () => Decision): Result<Decision> {
  try {
    return ok(make());
  } catch (error) {
    if (error instanceof Rejection) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

function eventsOf(made: Result<Decision>): Result<readonly WastesEvent[]> {
  return made.ok ? ok(made.value.events) : made;
}

function opened(state: WastesState, context: Context): Decision {
  const d = new Decision(state, context);
  if (isGuided(context) !== state.guided) d.emit('guide-changed', 'all', 'W1.1', { guided: !state.guided });
  return d;
}

/** A command's events with the state that they leave. That state knows no place in a log, so it is for games without one. */
export function decision(state: WastesState, command: WastesCommand, context: Context): Result<Decision> {
  return decided(() => {
    const d = opened(state, context);
    if (state.world.ending && !AFTER_THE_END.includes(command.type)) reject('campaign-ended');
    const handle = (): void => (HANDLERS[command.type] as (d: Decision, command: WastesCommand) => void)(d, command);
    if (isSaidAndDone(d.world, command)) d.openly(handle);
    else handle();
    proceed(d, command.type === 'set-destination');
    return d;
  });
}

export function decide(state: WastesState, command: WastesCommand, context: Context): Result<readonly WastesEvent[]> {
  return eventsOf(decision(state, command, context));
}

export function tick(state: WastesState, context: Context): readonly WastesEvent[] {
  const d = opened(state, context);
  people.excuseUnplayed(d);
  people.dropLapsedClaims(d);
  keepTime(d);
  proceed(d);
  return d.events;
}

const faultsOf = memo(packFaults);

export function start(setup: WastesSetup, seed: string, context: Context): Result<readonly WastesEvent[]> {
  const { mode, land = 'seeded', pack, places = [], wanderers = [], party, ...patch } = setup;
  const founded = decided(() => {
    if (!pack) reject('no-pack');
    rejectFaults(faultsOf(pack), 'W1.4');
    const defaults = mode === 'alone' ? { ...DEFAULT_SETTINGS, promptMinutes: null } : DEFAULT_SETTINGS;
    const founding = { seed, land, pack, settings: patchSettings(defaults, patch), guided: isGuided(context) };
    const d = new Decision(blankState(founding), context);
    d.emit('founded', 'gm', null, founding);
    d.openly(() => {
      if (places.length > 0)
        paint(
          d,
          places.map(({ shelter: _shelter, ...stroke }) => stroke),
        );
      openDay(d, party?.day ?? 1);
      for (const { at, shelter } of places) if (shelter) d.emit('shelter-founded', 'gm', 'W5.5', { at, name: null });
      for (const newcomer of wanderers) people.enrol(d, newcomer, true);
      if (party) moveIn(d, party);
    });
    proceed(d);
    return d;
  });
  return eventsOf(founded);
}
