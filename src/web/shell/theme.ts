import { saved } from '../kit/saved.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

export const chosenTheme = saved<(typeof THEMES)[number]>('theme');

export function followTheme(): void {
  const night = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const chosen = chosenTheme.get() ?? 'system';
    document.documentElement.dataset.theme = chosen === 'system' ? (night.matches ? 'dark' : 'light') : chosen;
  };
  night.addEventListener('change', apply);
  chosenTheme.subscribe(apply);
  apply();
}
