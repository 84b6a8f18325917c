import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { gameIcons } from './scripts/vite/game-icons.ts';
import { release } from './scripts/vite/release.ts';

export default defineConfig({
  root: 'src/web',
  plugins: [
    react(),
    gameIcons(),
    release(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Привал · Prival',
        short_name: 'Привал',
        description: 'Пир и Пустоши · Feast and Wastes',
        lang: 'ru',
        theme_color: '#17120f',
        background_color: '#17120f',
        icons: [
          { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg}'],
        navigateFallbackDenylist: [/^\/api\//, /\.txt$/],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'licences.txt' },
  },
});
