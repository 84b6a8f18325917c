import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { gameIcons } from './scripts/vite/game-icons.ts';
import { release } from './scripts/vite/release.ts';
import { site } from './scripts/vite/site.ts';
import { standardPack } from './scripts/vite/standard-pack.ts';
import { workerLicences } from './scripts/vite/worker-licences.ts';

// `vite build` makes the server's web app, and `vite build --mode site` the edition that needs no server.
export default defineConfig(({ mode }) => {
  const isSite = mode === 'site';
  const licences = workerLicences('licences.txt');
  return {
    root: 'src/web',
    base: isSite ? './' : '/',
    plugins: [
      isSite && [site(), licences.append],
      react(),
      gameIcons(),
      standardPack(),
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
            { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
            { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
          ],
        },
        workbox: {
          globPatterns: ['**/*.{html,js,css,woff2,svg,wasm}'],
          maximumFileSizeToCacheInBytes: 4_000_000,
          // A site has one page, and may have other people's beneath it.
          ...(isSite && { navigateFallback: null }),
          navigateFallbackDenylist: [/^\/api\//, /\.txt$/],
          clientsClaim: true,
          inlineWorkboxRuntime: true,
        },
      }),
    ],
    worker: { format: 'es', plugins: () => (isSite ? [site(), standardPack(), licences.collect] : []) },
    build: {
      outDir: isSite ? '../../dist/site' : '../../dist/web',
      emptyOutDir: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      license: { fileName: 'licences.txt' },
    },
  };
});
