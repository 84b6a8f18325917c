import campfire from 'virtual:icon/campfire';
import hooded from 'virtual:icon/cowled';
import book from 'virtual:icon/open-book';
import quill from 'virtual:icon/quill-ink';
import sunrise from 'virtual:icon/sunrise';
import map from 'virtual:icon/treasure-map';
import { lazy, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/index.ts';
import { GameScreens, type Screen, useWords } from '../../kit/index.ts';
import { PlaceScreen } from '../place/PlaceScreen.tsx';
import { JournalScreen } from '../report/JournalScreen.tsx';
import { TodayScreen } from '../today/TodayScreen.tsx';
import { useWastes } from '../use-wastes.ts';
import { WandererScreen } from '../wanderer/WandererScreen.tsx';
import { wastesWords } from '../wastes.words.ts';
import { useLoneName } from './use-lone-name.ts';
import { WastesProvider } from './WastesProvider.tsx';

const MapScreen = lazy(async () => ({ default: (await import('../map/MapScreen.tsx')).MapScreen }));
const DeskScreen = lazy(async () => ({ default: (await import('../desk/DeskScreen.tsx')).DeskScreen }));
const ChronicleScreen = lazy(async () => ({
  default: (await import('../chronicle/ChronicleScreen.tsx')).ChronicleScreen,
}));

const PLAYERS_TURNS = ['orders', 'answer', 'rebirth'];

function Screens(): ReactNode {
  const { screens: labels } = useWords(wastesWords);
  const { waitingFor, you } = useCampaign();
  const { view, me } = useWastes();
  useLoneName();
  const desk: Screen = {
    path: '/desk',
    label: labels.desk,
    icon: quill,
    attention: waitingFor.some((code) => !PLAYERS_TURNS.includes(code)),
    content: <DeskScreen />,
  };
  const screens: (Screen | undefined)[] = [
    view.desk ? desk : undefined,
    {
      path: '/today',
      label: labels.today,
      icon: sunrise,
      attention: waitingFor.some((code) => PLAYERS_TURNS.includes(code)),
      content: <TodayScreen />,
    },
    { path: '/map', label: labels.map, icon: map, content: <MapScreen /> },
    { path: '/journal', label: labels.journal, icon: book, content: <JournalScreen /> },
    me && { path: '/place', label: labels.place, icon: campfire, content: <PlaceScreen me={me} /> },
    me && { path: '/wanderer', label: labels.wanderer, icon: hooded, content: <WandererScreen me={me} /> },
    you.owner && !view.guided ? desk : undefined,
    { path: '/chronicle', label: labels.chronicle, content: <ChronicleScreen /> },
  ];
  return <GameScreens screens={screens.filter((screen) => screen !== undefined)} />;
}

export function WastesApp(): ReactNode {
  return (
    <WastesProvider>
      <Screens />
    </WastesProvider>
  );
}
