import './styles/index.css';
import './shell/no-eval.ts';
import { createRoot } from 'react-dom/client';
import { cacheWhenQuiet, watchReleases } from './shell/release.ts';
import { followTheme } from './shell/theme.ts';
import { openHost } from './site/host.ts';
import { Site } from './site/Site.tsx';

followTheme();
watchReleases();
void openHost().then(cacheWhenQuiet);
createRoot(document.getElementById('root') as HTMLElement).render(<Site />);
