import campfire from 'virtual:icon/campfire';
import key from 'virtual:icon/key';
import dice from 'virtual:icon/rolling-dices';
import ruleBook from 'virtual:icon/rule-book';
import { type ReactNode, use, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { Button, Chips, Icon, IconButton, Sheet, SIGNS, useLanguage, useWords } from '../kit/index.ts';
import { setLanguage } from '../kit/language.ts';
import { useStore } from '../kit/store.ts';
import { appWords } from './app.words.ts';
import { EditionContext } from './edition.ts';
import { releaseWaiting, takeRelease } from './release.ts';
import { chosenTheme, THEMES } from './theme.ts';

export interface MenuLink {
  readonly to: string;
  readonly icon: string;
  readonly label: string;
}

const LANGUAGE_NAMES = [
  { value: 'ru', label: 'Русский' },
  { value: 'en', label: 'English' },
] as const;

function Menu({
  links,
  lead,
  onClose,
}: Pick<TopBarProps, 'links' | 'lead'> & { readonly onClose: () => void }): ReactNode {
  const words = useWords(appWords);
  const theme = useStore(chosenTheme) ?? 'system';
  const language = useLanguage();
  const { account } = use(EditionContext).words?.[language] ?? words;
  const all = [
    ...(links ?? [{ to: '~/rules', icon: ruleBook, label: words.rules }]),
    { to: '~/tools', icon: dice, label: words.tools },
    { to: '~/me', icon: key, label: account },
    { to: '~/', icon: campfire, label: words.home },
  ];
  return (
    <Sheet title={words.menu} onClose={onClose}>
      {lead}
      <ul className="plain menu">
        {all.map(({ to, icon, label }) => (
          <li key={to}>
            <Link to={to} onClick={onClose}>
              <Icon of={icon} tone="ember" />
              {label}
            </Link>
          </li>
        ))}
      </ul>
      <hr />
      <Chips label={words.language} value={language} onChange={setLanguage} options={LANGUAGE_NAMES} />
      <Chips
        label={words.theme}
        value={theme}
        onChange={chosenTheme.set}
        options={THEMES.map((value) => ({ value, label: words.themes[value] }))}
      />
    </Sheet>
  );
}

export interface TopBarProps {
  readonly title: string;
  /** Marks the browser's tab: something waits for this person. */
  readonly attention?: boolean;
  /** A campaign's own part of the menu. */
  readonly links?: readonly MenuLink[];
  readonly lead?: ReactNode;
  /** Strips under the bar. */
  readonly children?: ReactNode;
}

export function TopBar({ title, attention, links, lead, children }: TopBarProps): ReactNode {
  const words = useWords(appWords);
  const other = useLanguage() === 'ru' ? LANGUAGE_NAMES[1] : LANGUAGE_NAMES[0];
  const [open, setOpen] = useState(false);
  const outdated = useStore(releaseWaiting);
  useEffect(() => {
    document.title = `${attention ? '● ' : ''}${title}${title === words.name ? '' : ` · ${words.name}`}`;
  }, [title, attention, words]);
  return (
    <header className="top">
      <div className="top-bar">
        <Link to="~/" className="button icon-button home-link" aria-label={words.home}>
          <Icon of={campfire} />
        </Link>
        <h1>{title}</h1>
        {title === words.name && (
          <Button variant="quiet" small lang={other.value} onClick={() => setLanguage(other.value)}>
            {other.label}
          </Button>
        )}
        <IconButton icon={SIGNS.menu} label={words.menu} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      </div>
      <div role="status">
        {outdated && (
          <p className="strip tone-good">
            {words.release}
            <Button small onClick={takeRelease}>
              {words.update}
            </Button>
          </p>
        )}
        {children}
      </div>
      {open && <Menu links={links} lead={lead} onClose={() => setOpen(false)} />}
    </header>
  );
}
