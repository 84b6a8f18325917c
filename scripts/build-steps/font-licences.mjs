import { copyFileSync } from 'node:fs';

// The Open Font License asks that its text travel with the fonts.
copyFileSync('node_modules/@fontsource/alegreya/LICENSE', 'dist/LICENSE-Alegreya.txt');
copyFileSync('node_modules/@fontsource-variable/inter/LICENSE', 'dist/LICENSE-Inter.txt');
