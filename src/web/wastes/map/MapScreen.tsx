import './map.css';
import quill from 'virtual:icon/scroll-quill';
import { type ReactNode, useMemo, useState } from 'react';
import { useRoute } from 'wouter';
import type { Route } from '../../../wastes/analysis/forecast/types.ts';
import { keyOf, ORIGIN, type Point, pointSchema, samePoint } from '../../../wastes/model/grid.ts';
import type { WandererView } from '../../../wastes/view/types.ts';
import { useCampaign, useGameQuery } from '../../campaign/index.ts';
import { Notice, Select, Tabs, useWords } from '../../kit/index.ts';
import { NoteList, useNotes } from '../desk/Notes.tsx';
import { WandererPicker } from '../parts/WandererPicker.tsx';
import { useWastes } from '../use-wastes.ts';
import { BrushCard, RevealCard, useMarking } from './Brush.tsx';
import { boundsOf, type Camera, FIRST_SCALE, LABEL_SCALE, type Size, showing } from './camera.ts';
import { Gazetteer } from './Gazetteer.tsx';
import { outlineOf } from './ink.ts';
import { Labels } from './Labels.tsx';
import { Land, Stamp } from './Land.tsx';
import { MapWindow } from './MapWindow.tsx';
import { mapWords } from './map.words.ts';
import { Flag, Tokens, Trail } from './marks.tsx';
import { PlaceCard } from './PlaceCard.tsx';
import { hasPace, type Pace, RouteCard } from './RouteCard.tsx';
import { useLand } from './use-land.ts';

const TOOLS = ['look', 'paint', 'reveal'] as const;
const TRUE_LAND = '';
/** The land is asked for in squares of so many Places a side. */
const BLOCK = 6;

/** The Place that an address such as `/map/3,-1` names. */
function useAddressed(): Point | undefined {
  const [, params] = useRoute('/map/:at');
  return pointSchema.safeParse(params?.at.split(',').map(Number)).data;
}

function useWay(
  eyes: WandererView | undefined,
  to: Point,
  pace: Pace,
): { readonly route?: Route; readonly error?: string } {
  const enabled = !!eyes && !eyes.body.death && !samePoint(eyes.body.at, to);
  const { data, error } = useGameQuery<Route>('route', { wanderer: eyes?.person.id, to, ...pace }, { enabled });
  // The answer for the last Place stays until the new one comes, and must not be taken for it.
  const fits = data && samePoint(data.destination.to, to) && hasPace(data.destination, pace);
  return { route: fits ? data : undefined, error: enabled ? error?.message : undefined };
}

export function MapScreen(): ReactNode {
  const words = useWords(mapWords);
  const { view, names, me, playAs } = useWastes();
  const guiding = useCampaign().you.role === 'gm';
  const [borrowed, setBorrowed] = useState(false);
  const eyes = guiding && !borrowed ? undefined : me;
  const hearth = eyes ? undefined : view.places.find(({ site }) => site.shelter)?.at;
  const home = hearth ?? me?.body.at ?? ORIGIN;
  const destination = eyes?.travelling || eyes?.interrupted ? eyes.person.destination : null;

  const addressed = useAddressed();
  const [picked, setPicked] = useState(addressed);
  const cursor = picked ?? destination?.to ?? home;
  const [camera, setCamera] = useState<Camera>({
    x: (addressed ?? home)[0],
    y: (addressed ?? home)[1],
    scale: FIRST_SCALE,
  });
  const [size, setSize] = useState<Size>({ width: 336, height: 340 });
  const [tool, setTool] = useState<(typeof TOOLS)[number]>('look');
  const [pace, setPace] = useState<Pace>({ double: !!destination?.double, fire: destination?.fire ?? 1 });

  const known = useLand(eyes, boundsOf(camera, size, BLOCK));
  const marking = useMarking();
  const painting = guiding && tool === 'paint';
  const { marked, stroke } = marking;
  const places = useMemo(() => {
    const keys = new Set(painting ? marked.map(keyOf) : []);
    return known.map((place) =>
      keys.has(keyOf(place.at)) ? { ...place, terrain: stroke.terrain ?? place.terrain } : place,
    );
  }, [known, painting, marked, stroke.terrain]);
  const notes = useNotes();
  const { route, error } = useWay(tool === 'look' && !view.ending ? eyes : undefined, cursor, pace);

  const goTo = (at: Point): void => {
    setPicked(at);
    setCamera((now) => showing(now, size, at));
  };
  const centre = (at: Point): void => {
    setPicked(at);
    setCamera(({ scale }) => ({ x: at[0], y: at[1], scale }));
  };
  const pick = (at: Point): void => {
    setPicked(at);
    if (guiding && tool !== 'look') marking.toggle(at);
  };
  const lookAs = (id: string): void => {
    setBorrowed(id !== TRUE_LAND);
    const other = view.wanderers.find(({ person }) => person.id === id);
    if (!other) return;
    playAs(id);
    centre(other.body.at);
  };

  const looking = (
    <>
      <PlaceCard at={cursor} place={places.find(({ at }) => samePoint(at, cursor))}>
        {eyes && !view.ending && <RouteCard me={eyes} to={cursor} route={route} pace={pace} onPace={setPace} />}
        {error && <Notice tone="warn">{error}</Notice>}
        {guiding && <NoteList about={{ at: cursor }} />}
      </PlaceCard>
      {guiding && view.wanderers.length > 0 && (
        <Select
          label={words.whose}
          value={eyes?.person.id ?? TRUE_LAND}
          onChange={lookAs}
          options={[
            { value: TRUE_LAND, label: words.trueLand },
            ...view.wanderers.map(({ person }) => ({ value: person.id, label: person.name })),
          ]}
        />
      )}
      <Gazetteer
        places={places}
        from={home}
        onPick={(at) => {
          centre(at);
          scrollTo(0, 0);
        }}
      />
    </>
  );
  return (
    <>
      {!guiding && <WandererPicker />}
      <div className="map-screen">
        <MapWindow
          {...{ camera, size, cursor }}
          onCamera={setCamera}
          onSize={setSize}
          onCursor={goTo}
          onPick={pick}
          onHome={() => centre(home)}
        >
          <Land places={places} names={names} />
          {tool !== 'look' && <path className="map-marked" d={marked.map(outlineOf).join('')} />}
          {!eyes &&
            notes.map(
              ({ id, at }) =>
                at && <Stamp key={id} icon={quill} at={at} size={30} shift={[-30, -30]} className="map-note" />,
            )}
          {eyes && route && <Trail from={eyes.body.at} route={route} scale={camera.scale} />}
          <path className="map-cursor" d={outlineOf(cursor)} />
          {camera.scale >= LABEL_SCALE && (
            <Labels places={places} names={names} all={camera.scale > FIRST_SCALE || tool !== 'look'} />
          )}
          {(eyes ? [eyes] : view.wanderers).map(
            ({ person, travelling }) =>
              travelling && person.destination && <Flag key={person.id} at={person.destination.to} />,
          )}
          <Tokens scale={camera.scale} eyes={eyes?.body.at} />
        </MapWindow>
        {guiding ? (
          <Tabs
            label={words.tool}
            value={tool}
            onChange={setTool}
            options={TOOLS.map((value) => ({ value, label: words.tools[value] }))}
          >
            {tool === 'look' && looking}
            {tool === 'paint' && <BrushCard marking={marking} />}
            {tool === 'reveal' && <RevealCard marking={marking} />}
          </Tabs>
        ) : (
          <div className="stack">{looking}</div>
        )}
      </div>
    </>
  );
}
