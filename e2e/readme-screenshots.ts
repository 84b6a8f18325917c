// npm run screenshots: plays the demos and a lone game, and saves the README's pictures.
import { mkdirSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { squareAround } from '../src/wastes/model/grid.ts';
import { button, launchBrowser, newPerson, openScreen } from './support/browser.ts';
import { startServer } from './support/server.ts';
import { arrange } from './support/wastes.ts';

const PICTURES = 'docs/pictures';
const LABELS = {
  en: {
    demo: 'See a demo',
    cook: 'Cook it for us',
    today: 'Today',
    map: 'Map',
    alone: 'Play alone',
    name: 'Willow',
    orders: /^Orders for day/,
  },
  ru: {
    demo: 'Посмотреть пример',
    cook: 'Приготовь за нас',
    today: 'Сегодня',
    map: 'Карта',
    alone: 'Играть в одиночку',
    name: 'Ива',
    orders: /^Заявка на день/,
  },
};

async function save(page: Page, name: string, subject: Locator) {
  await subject.waitFor();
  await subject.evaluate((element) => {
    window.scrollTo(0, (element.closest('section') ?? element).getBoundingClientRect().top + window.scrollY - 64);
    // Grain makes a picture ten times the size.
    document.querySelector('.glow')?.setAttribute('hidden', '');
  });
  await page.waitForTimeout(2500);
  await page.screenshot({ path: `${PICTURES}/${name}.png` });
}

mkdirSync(PICTURES, { recursive: true });
const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  for (const language of ['en', 'ru'] as const) {
    const labels = LABELS[language];
    const phone = await newPerson(browser, { language, theme: 'dark' });
    await phone.goto(server.hostLink);
    await button(phone, labels.demo).first().click();
    await save(phone, `pot.${language}`, button(phone, labels.cook));
    await button(phone, labels.cook).click();
    await save(phone, `dish.${language}`, phone.locator('.feast-rating-done').last());

    const page = await newPerson(browser, { language });
    await page.goto(server.hostLink);
    await button(page, labels.alone).click();
    await page.getByRole('textbox').first().fill(labels.name);
    await page.keyboard.press('Enter');
    await save(page, `story.${language}`, page.locator('.scene').first());

    await page.goto(server.url);
    await button(page, labels.demo).last().click();
    await openScreen(page, labels.today);
    await save(page, `orders.${language}`, page.getByRole('heading', { name: labels.orders }));
    await arrange(page, { type: 'reveal', wanderers: ['w1'], places: squareAround([0, 0], 9) });
    await page.setViewportSize({ width: 1280, height: 720 });
    await openScreen(page, labels.map);
    await save(page, `map.${language}`, page.getByRole('main'));
  }
} finally {
  await browser.close();
  await server.stop();
}
