export { BestiaryPage } from './BestiaryPage.tsx';
export { CookbookPage } from './CookbookPage.tsx';
export { HarvestDialog } from './HarvestDialog.tsx';
export { ImportButton } from './ImportButton.tsx';
export { PantryPage } from './PantryPage.tsx';
