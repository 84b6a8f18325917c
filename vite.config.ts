import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { gameIcons } from './scripts/vite/game-icons.ts';

export default defineConfig({
  root: 'src/web',
  plugins: [react(), gameIcons()],
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
