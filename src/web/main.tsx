import './styles/index.css';
import './shell/no-eval.ts';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { cacheWhenQuiet, watchReleases } from './shell/release.ts';
import { followTheme } from './shell/theme.ts';

followTheme();
watchReleases();
addEventListener('load', cacheWhenQuiet);
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
