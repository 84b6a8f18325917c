import ruins from 'virtual:icon/ancient-ruins';
import church from 'virtual:icon/church';
import forest from 'virtual:icon/forest';
import fruitTree from 'virtual:icon/fruit-tree';
import mine from 'virtual:icon/gold-mine';
import island from 'virtual:icon/island';
import gate from 'virtual:icon/medieval-gate';
import menhir from 'virtual:icon/menhir';
import oasis from 'virtual:icon/oasis';
import powder from 'virtual:icon/powder';
import wreck from 'virtual:icon/ship-wreck';
import shop from 'virtual:icon/shop';
import tower from 'virtual:icon/stone-tower';
import waterfall from 'virtual:icon/waterfall';
import well from 'virtual:icon/well';
import { entryOf } from '../../../wastes/ruleset/index.ts';

const LANDMARKS = {
  spring: waterfall,
  'old-well': well,
  orchard: fruitTree,
  ruins,
  grove: forest,
  tower,
  ship: wreck,
  mine,
  market: shop,
  chapel: church,
  island,
  'salt-pan': powder,
  oasis,
  'road-end': gate,
};

/** Another pack's landmark is a standing stone. */
export const landmarkIcon = (id: string): string => entryOf(LANDMARKS, id) ?? menhir;
