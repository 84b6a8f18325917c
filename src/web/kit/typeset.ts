/** Ties a dash to the word before it, so that no line starts with one. */
export function typeset(text: string): string {
  return text.replaceAll(' —', '\u00a0—');
}
