import type { Foe } from '../../../model/battle.ts';
import type { Place, SeenPlace, Site, Stock, Wanderer, WandererId, WastesState } from '../../../model/campaign.ts';
import { type Direction, keyOf, type Point } from '../../../model/grid.ts';
import { type Kinds, kindsOf } from '../../../model/house.ts';
import { unitsIn } from '../../../model/inventory.ts';
import type { Bar } from '../../../model/refusals.ts';
import { battleOf, bodyOf } from '../../../model/roster.ts';
import type { Options } from '../../../model/settings.ts';
import { siteOf } from '../../../model/sites.ts';
import { meansBar } from '../../../rules/actions/bars.ts';
import { openOpportunities } from '../../../rules/actions/opportunities.ts';
import { kindleChance } from '../../../rules/fire.ts';
import { hasSafeWater, placeOf } from '../../../rules/land.ts';
import { stageOfRole, stateBar } from '../../../rules/states.ts';
import { type Readiness, readinessFor } from '../../../rules/stories/hardships.ts';
import { hardshipsAhead, type Looming, rumouredPlaces } from '../../../rules/stories/tidings.ts';
import { wearOf } from '../../../rules/work/finding.ts';
import { buildBar, craftBar, knowsRecipe } from '../../../rules/work/making.ts';
import { settlerActionsOf, settlersOf } from '../../../rules/work/settlers.ts';
import { settleBar } from '../../../rules/work/shelter.ts';
import { situationAtWork, type Worker, wandererAtWork } from '../../../rules/work/worker.ts';
import { roadHeading } from '../../../rules/world/world.ts';
import type { Means } from '../../../rules/worth/belongings.ts';
import {
  type ActionId,
  type ActionRule,
  type Pack,
  type Role,
  type Ruleset,
  rulesetOf,
  type Situation,
  type Work,
} from '../../../ruleset/index.ts';
import { knownPack } from '../../../view/known-pack.ts';
import { optionsOf } from '../../../view/options.ts';
import { promptView } from '../../../view/prompt.ts';
import type { OrderOptions, PromptView } from '../../../view/types.ts';

/**
 * All that a bot may ask about a lone game. Each answer is one that its player's view has, from the same rule, but is
 * worked out only when it is asked for.
 */
export class Look implements Means {
  readonly #state: WastesState;
  #worker?: Worker;
  #situation?: Situation;
  readonly day: number;
  readonly body: Wanderer;
  /** As a player gets it, without its Stories. */
  readonly pack: Pack;
  readonly ruleset: Ruleset;

  constructor(state: WastesState, wanderer: WandererId) {
    this.#state = state;
    this.day = state.world.day;
    this.body = bodyOf(state, wanderer);
    this.pack = knownPack(state, [wanderer]);
    this.ruleset = rulesetOf(this.pack);
  }

  get #hands(): Worker {
    this.#worker ??= wandererAtWork(this.#state, this.body.id);
    return this.#worker;
  }

  get #now(): Situation {
    this.#situation ??= situationAtWork(this.#state, this.#hands);
    return this.#situation;
  }

  get switches(): Options {
    return this.#state.settings.options;
  }

  /** The way that the long road runs. */
  get road(): Direction {
    return roadHeading(this.#state.seed, this.#state.pack);
  }

  get prompt(): PromptView | undefined {
    const { id } = this.body;
    const asked = this.#state.world.prompts.find((prompt) => prompt.for.includes(id));
    return asked && promptView(this.#state, asked, id)[0];
  }

  get foes(): readonly Foe[] {
    return battleOf(this.#state.world, this.body.id)?.foes ?? [];
  }

  get place(): Place {
    return placeOf(this.#state, this.body.at);
  }

  get states(): Wanderer['states'] {
    return this.body.states;
  }

  get fed(): boolean {
    return this.place.food;
  }

  get settled(): boolean {
    return this.body.home !== null;
  }

  get opportunities(): ActionRule[] {
    return openOpportunities(this.#state, this.body.id);
  }

  get site(): Site {
    return siteOf(this.#state.world, this.body.at);
  }

  get safeWater(): boolean {
    return hasSafeWater(this.#state, this.body.at);
  }

  /** What is at hand. */
  get stock(): Stock {
    return this.#hands.stock;
  }

  /** Its units of each item. */
  get counts(): Situation['items'] {
    return this.#now.items;
  }

  /** The Chance of lighting a fire here; null if there is one, or it needs no roll. */
  get kindleChance(): number | null {
    return this.site.fire ? null : kindleChance(this.#hands.stock, this.pack);
  }

  get settlers(): number {
    return settlersOf(this.#state, this.body.id).length;
  }

  get settlerActions(): number {
    return settlerActionsOf(this.#state, this.body.id);
  }

  get settleBar(): Bar {
    return settleBar(this.#state, this.body.id);
  }

  get hardships(): Looming[] {
    return hardshipsAhead(this.#state, this.body.id);
  }

  get rumours(): SeenPlace[] {
    return rumouredPlaces(this.#state, this.body.id);
  }

  readiness(looming: Looming): Readiness[] {
    return readinessFor(this.#state, this.body.id, looming);
  }

  /** All that the order sheet offers, which is far slower than any other question. */
  get options(): OrderOptions {
    return optionsOf(this.#state, this.body.id);
  }

  stage(role: Role): number {
    return stageOfRole(this.ruleset, this.body.states, role);
  }

  units(kind: keyof Kinds): number {
    return unitsIn(this.#hands.stock, kindsOf(this.pack)[kind]);
  }

  wear(work: Work): number {
    return wearOf(this.#state, this.body.at, work);
  }

  /** A Place on their own map. */
  seen(at: Point): SeenPlace | undefined {
    return this.#state.world.maps[this.body.id]?.[keyOf(at)];
  }

  /** By daylight. */
  bar(id: ActionId): Bar {
    return stateBar(this.ruleset, this.body.states, id) ?? meansBar(this.#state, this.#hands, { id }, 'day');
  }

  knows(recipe: string): boolean {
    return knowsRecipe(this.#state, this.body, recipe);
  }

  craftBar(recipe: string): Bar {
    return craftBar(this.#state, this.#hands, recipe, this.#now);
  }

  buildBar(structure: string): Bar {
    return buildBar(this.#state, this.#hands, structure, this.#now);
  }
}
