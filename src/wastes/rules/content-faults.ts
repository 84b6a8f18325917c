import { rejectIf } from '../model/refusals.ts';
import type { PackProblem } from '../ruleset/check/problem.ts';

/** Refuses content that would break play, by the first of the pack checker's own codes. */
export function rejectFaults([fault]: readonly PackProblem[], rule: string): void {
  rejectIf(fault ? { code: fault.code, rule, params: { ...fault.params, path: fault.path.join('.') } } : null);
}
