/** F1.2 */
export const MAX_TIER = 4;

/** F1.4: a short-rest move clears this die and the tier. */
export const RECOVERY_DIE = 4;
export const HOPE_PREPARED_ALONE = 1;
export const HOPE_PREPARED_TOGETHER = 2;

/** F1.6 */
export const FEAR_DIE = 4;
export const MAX_FEAR = 12;

/** F1.7 */
export const MAX_SHORT_RESTS = 3;

/** F5.2 */
export const HOPE_DIE = 12;

/** F6.7 */
export const LONG_REST_BONUS = 2;

/** F9.1 */
export const MAX_LONG_REST_BONUS = 20;
export const MAX_CARRY = 30;
