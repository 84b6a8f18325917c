import { BLANK_SHEET, type Sheet, type SheetChanges, withChanges } from '../../../feast/model/character.ts';
import { likelyGender } from '../../../game/likely-gender.ts';

/** A beginner's best trait is 2, so a form that is saved in a hurry still gives a bag that holds something. */
const BEGINNER: Sheet = withChanges(BLANK_SHEET, { traits: { agility: 2 } });

export function newSheet(changes: SheetChanges): Sheet {
  return withChanges({ ...BEGINNER, gender: likelyGender(changes.name ?? '') }, changes);
}
