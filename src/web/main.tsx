import './styles/index.css';
import './app/no-eval.ts';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { watchReleases } from './app/release.ts';
import { followTheme } from './app/theme.ts';

followTheme();
watchReleases();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
