import animalHide from 'virtual:icon/animal-hide';
import anvil from 'virtual:icon/anvil';
import bacon from 'virtual:icon/bacon';
import bandageRoll from 'virtual:icon/bandage-roll';
import bandit from 'virtual:icon/bandit';
import barbarian from 'virtual:icon/barbarian';
import barrel from 'virtual:icon/barrel';
import basket from 'virtual:icon/basket';
import bearHead from 'virtual:icon/bear-head';
import blanket from 'virtual:icon/blanket';
import boar from 'virtual:icon/boar';
import bolas from 'virtual:icon/bolas';
import bowieKnife from 'virtual:icon/bowie-knife';
import bread from 'virtual:icon/bread';
import brickPile from 'virtual:icon/brick-pile';
import bubblingFlask from 'virtual:icon/bubbling-flask';
import butterfly from 'virtual:icon/butterfly';
import clayBrick from 'virtual:icon/clay-brick';
import compass from 'virtual:icon/compass';
import crossbow from 'virtual:icon/crossbow';
import crossedBones from 'virtual:icon/crossed-bones';
import crystalShine from 'virtual:icon/crystal-shine';
import deadWood from 'virtual:icon/dead-wood';
import envelope from 'virtual:icon/envelope';
import fishMonster from 'virtual:icon/fish-monster';
import fishingNet from 'virtual:icon/fishing-net';
import fly from 'virtual:icon/fly';
import frog from 'virtual:icon/frog';
import furShirt from 'virtual:icon/fur-shirt';
import healthPotion from 'virtual:icon/health-potion';
import herbsBundle from 'virtual:icon/herbs-bundle';
import highGrass from 'virtual:icon/high-grass';
import honeycomb from 'virtual:icon/honeycomb';
import hut from 'virtual:icon/hut';
import hyenaHead from 'virtual:icon/hyena-head';
import lantern from 'virtual:icon/lantern';
import leechingWorm from 'virtual:icon/leeching-worm';
import lynxHead from 'virtual:icon/lynx-head';
import magnifyingGlass from 'virtual:icon/magnifying-glass';
import masonJar from 'virtual:icon/mason-jar';
import meat from 'virtual:icon/meat';
import meatCleaver from 'virtual:icon/meat-cleaver';
import meatHook from 'virtual:icon/meat-hook';
import nails from 'virtual:icon/nails';
import palisade from 'virtual:icon/palisade';
import pawPrint from 'virtual:icon/paw-print';
import plantRoots from 'virtual:icon/plant-roots';
import powder from 'virtual:icon/powder';
import rabbit from 'virtual:icon/rabbit';
import ram from 'virtual:icon/ram';
import raspberry from 'virtual:icon/raspberry';
import rat from 'virtual:icon/rat';
import raven from 'virtual:icon/raven';
import robber from 'virtual:icon/robber';
import robotGolem from 'virtual:icon/robot-golem';
import ropeCoil from 'virtual:icon/rope-coil';
import scorpion from 'virtual:icon/scorpion';
import seaSerpent from 'virtual:icon/sea-serpent';
import sesame from 'virtual:icon/sesame';
import sittingDog from 'virtual:icon/sitting-dog';
import sling from 'virtual:icon/sling';
import snake from 'virtual:icon/snake';
import spade from 'virtual:icon/spade';
import spectre from 'virtual:icon/spectre';
import sprout from 'virtual:icon/sprout';
import spyglass from 'virtual:icon/spyglass';
import stonePile from 'virtual:icon/stone-pile';
import stoneSpear from 'virtual:icon/stone-spear';
import swapBag from 'virtual:icon/swap-bag';
import torch from 'virtual:icon/torch';
import tortoise from 'virtual:icon/tortoise';
import waspSting from 'virtual:icon/wasp-sting';
import waterDrop from 'virtual:icon/water-drop';
import waterskin from 'virtual:icon/waterskin';
import well from 'virtual:icon/well';
import wheelbarrow from 'virtual:icon/wheelbarrow';
import wireCoil from 'virtual:icon/wire-coil';
import wolfHead from 'virtual:icon/wolf-head';
import wolfTrap from 'virtual:icon/wolf-trap';
import woodAxe from 'virtual:icon/wood-axe';
import woodCabin from 'virtual:icon/wood-cabin';
import woodClub from 'virtual:icon/wood-club';
import woodPile from 'virtual:icon/wood-pile';
import { entryOf } from '../../../wastes/ruleset/index.ts';

// Pictures for the standard pack's things. Anything else gets its kind's plain one.

const ITEMS = {
  water: waterDrop,
  meat,
  roots: plantRoots,
  'dried-meat': bacon,
  'spoiled-meat': fly,
  berries: raspberry,
  flatbread: bread,
  honey: honeycomb,
  medicine: healthPotion,
  bandage: bandageRoll,
  wood: woodPile,
  'damp-wood': deadWood,
  peat: brickPile,
  stone: stonePile,
  torch,
  spear: stoneSpear,
  bola: bolas,
  knife: bowieKnife,
  compass,
  spyglass,
  furs: furShirt,
  waterskin,
  herbs: herbsBundle,
  fibre: highGrass,
  hide: animalHide,
  bone: crossedBones,
  scrap: nails,
  clay: clayBrick,
  salt: powder,
  glass: crystalShine,
  wire: wireCoil,
  rope: ropeCoil,
  seeds: sesame,
  club: woodClub,
  sling,
  cleaver: meatCleaver,
  axe: woodAxe,
  spade,
  basket,
  snare: wolfTrap,
  lamp: lantern,
  pike: stoneSpear,
  crossbow,
  'dew-net': fishingNet,
  'sun-jar': masonJar,
  handcart: wheelbarrow,
  quilt: blanket,
  lens: magnifyingGlass,
  letter: envelope,
};

const STRUCTURES = {
  hut,
  'drying-rack': meatHook,
  'rain-catcher': barrel,
  palisade,
  woodshed: woodPile,
  garden: sprout,
  well,
  forge: anvil,
  hutch: rabbit,
  still: bubblingFlask,
};

const CREATURES = {
  jackal: hyenaHead,
  rat,
  crow: raven,
  boar,
  dog: sittingDog,
  adder: snake,
  tortoise,
  leech: leechingWorm,
  toad: frog,
  ram,
  moth: butterfly,
  wasp: waspSting,
  scorpion,
  wolf: wolfHead,
  lynx: lynxHead,
  footpad: robber,
  raider: bandit,
  chief: barbarian,
  catfish: fishMonster,
  bear: bearHead,
  worm: seaSerpent,
  sentry: robotGolem,
  stalker: spectre,
};

export const itemIcon = (id: string): string => entryOf(ITEMS, id) ?? swapBag;
export const structureIcon = (id: string): string => entryOf(STRUCTURES, id) ?? woodCabin;
export const creatureIcon = (id: string): string => entryOf(CREATURES, id) ?? pawPrint;
