/** Text as it is compared: case, ё and how the letters are composed make no difference. */
export function foldLetters(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll('ё', 'е');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
