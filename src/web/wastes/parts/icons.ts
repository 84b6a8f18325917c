import bandageRoll from 'virtual:icon/bandage-roll';
import berriesBowl from 'virtual:icon/berries-bowl';
import bleedingWound from 'virtual:icon/bleeding-wound';
import bootPrints from 'virtual:icon/boot-prints';
import bowArrow from 'virtual:icon/bow-arrow';
import crossedSwords from 'virtual:icon/crossed-swords';
import flintSpark from 'virtual:icon/flint-spark';
import hammerNails from 'virtual:icon/hammer-nails';
import hand from 'virtual:icon/hand';
import hourglass from 'virtual:icon/hourglass';
import meat from 'virtual:icon/meat';
import meditation from 'virtual:icon/meditation';
import moon from 'virtual:icon/moon';
import nightSleep from 'virtual:icon/night-sleep';
import polarStar from 'virtual:icon/polar-star';
import quill from 'virtual:icon/quill-ink';
import road from 'virtual:icon/road';
import roundShield from 'virtual:icon/round-shield';
import run from 'virtual:icon/run';
import spyglass from 'virtual:icon/spyglass';
import stomach from 'virtual:icon/stomach';
import stoneAxe from 'virtual:icon/stone-axe';
import stoneCrafting from 'virtual:icon/stone-crafting';
import sun from 'virtual:icon/sun';
import sunrise from 'virtual:icon/sunrise';
import thermometerCold from 'virtual:icon/thermometer-cold';
import thrownSpear from 'virtual:icon/thrown-spear';
import tiredEye from 'virtual:icon/tired-eye';
import torch from 'virtual:icon/torch';
import vomiting from 'virtual:icon/vomiting';
import vortex from 'virtual:icon/vortex';
import watchtower from 'virtual:icon/watchtower';
import waterDrop from 'virtual:icon/water-drop';
import type { Hour } from '../../../wastes/model/campaign.ts';
import type { MoveId, Trick } from '../../../wastes/model/orders.ts';
import { OWN } from '../../../wastes/model/orders.ts';
import type { ActionId, BuiltInAction, StandardState, StateId } from '../../../wastes/ruleset/index.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';

export const FATE_ICON: string = polarStar;

export const STATE_ICONS: Readonly<Record<StandardState, string>> = {
  fatigue: tiredEye,
  thirst: waterDrop,
  hunger: stomach,
  cold: thermometerCold,
  disease: vomiting,
  wounds: bleedingWound,
};

export const HOUR_ICONS: Readonly<Record<Hour, string>> = {
  dawn: sunrise,
  morning: sunrise,
  day: sun,
  night: moon,
  dusk: hourglass,
};

export const ACTION_ICONS: Readonly<Record<BuiltInAction, string>> = {
  sleep: nightSleep,
  rest: meditation,
  guard: watchtower,
  gather: berriesBowl,
  craft: stoneCrafting,
  treat: bandageRoll,
  travel: road,
  kindle: flintSpark,
  scout: spyglass,
  sortie: bootPrints,
  hunt: bowArrow,
  build: hammerNails,
  extract: stoneAxe,
  fight: crossedSwords,
};

export const MOVE_ICONS: Readonly<Record<MoveId | Trick, string>> = {
  strike: crossedSwords,
  throw: thrownSpear,
  defend: roundShield,
  flee: run,
  torch,
  bait: meat,
  dash: run,
};

export function stateIcon(id: StateId): string {
  return entryOf(STATE_ICONS, id) ?? vortex;
}

export function actionIcon(id: ActionId): string {
  return id === OWN ? quill : (entryOf(ACTION_ICONS, id) ?? hand);
}
