import { hashOf } from '../campaign/digest.ts';

/** What a guest cannot change by dropping a cookie. With IPv6 one household has a whole /64, so that is their network. */
export function originOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return hashOf(address.replace(/^::ffff:/i, ''));
  const [head = [], tail = []] = address.split('::').map((half) => (half === '' ? [] : half.split(':')));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  const groups = [...head, ...zeros, ...tail].map((group) => Number.parseInt(group, 16));
  return hashOf(groups.slice(0, 4).join(':'));
}
