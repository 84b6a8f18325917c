# yaml-language-server: $schema=../wastes.schema.json
format: 2
name: { ru: Пустоши, en: The Wastes }
languages: [ru, en]

options:
  tricks: on
  omens: on
  stakes: on
  mileposts: on
  opportunities: on

kit: { knife: 1, water: 3, dried-meat: 4, wood: 3, torch: 1, bandage: 1 }

rules:
  # W4.2
  penaltyStage: 2
  maxPenalty: 2
  noHeavyStage: 3
  noSimpleStage: 4
  # W4.4
  restRelief: 1
  maxRestRelief: 2
  sleeplessFatigue: 1
  # W4.5
  dailyThirst: 1
  dailyHunger: 1
  waterRelief: 1
  foodRelief: 1
  # W4.6
  coldRise: 1
  coldRelief: 1
  # W4.7
  diseaseRise: 1
  medicineRelief: 1
  recoveryCalmActions: 3
  recoveryRelief: 1
  # W4.8
  deathStage: 4
  # W6.1
  usesPerWear: 2
  maxWear: 6
  # W6.3
  treatChance: 5
  treatRelief: 1
  # W6.4
  surprisedRounds: 1
  # W6.5
  settlerWater: 1
  settlerFood: 1
  settlerDisobeysAfter: 2
  settlerLeavesAfter: 4
  # W7.3
  hardCampFatigue: 1
  # W8.2
  gangBonus: 1
  venomRisk: 2
  traitBonus: 2
  # W8.3
  degree2Margin: 3
  degree3Margin: 5
  degree4Margin: 8
  ordinaryFoeMaxDegree: 3
  # W8.5
  defendBonus: 2
  fleeChance: 4
  failedFleeDegree: 1

world:
  regionSize: 5
  roadLength: 48
  landmarkPercent: 22
  freshNames: true
  coldNightPercent: 33

pacing:
  legStoryPercent: 45
  legBattlePercent: 52
  dayStoryPercent: 35
  nightStoryPercent: 22
  dayBattlePercent: 18
  theftPercent: 25
  nightBattlePercent: 60
  quietDays: 1
  repeatDays: 12
  threatDays: 7
  omenDays: 5
  loneHaste: 2
  storyDraws: 4
  opportunityPercent: 75
