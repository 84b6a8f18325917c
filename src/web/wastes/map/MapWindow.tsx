import marker from 'virtual:icon/position-marker';
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { type Direction, type Point, stepFrom } from '../../../wastes/model/grid.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import { IconButton, SIGNS, useWords } from '../../kit/index.ts';
import { type Camera, dragged, placeUnder, type Size, viewBoxOf, zoomed } from './camera.ts';
import { Rose } from './Land.tsx';
import { mapWords } from './map.words.ts';
import { type MoveCamera, useGestures } from './use-gestures.ts';

const ZOOM_STEP = 1.4;
const PAN_PIXELS = 120;
const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

export interface MapWindowProps {
  readonly camera: Camera;
  readonly size: Size;
  readonly cursor: Point;
  readonly onCamera: MoveCamera;
  readonly onSize: (size: Size) => void;
  /** The arrows moved the cursor. */
  readonly onCursor: (at: Point) => void;
  /** A tap, or Enter on the cursor. */
  readonly onPick: (at: Point) => void;
  readonly onHome: () => void;
  readonly children: ReactNode;
}

/** The window on the land, moved by touch, mouse and keyboard. */
export function MapWindow({
  camera,
  size,
  cursor,
  onCamera,
  onSize,
  onCursor,
  onPick,
  onHome,
  children,
}: MapWindowProps): ReactNode {
  const words = useWords(mapWords);
  const surface = useRef<HTMLDivElement>(null);
  const help = useId();
  const gestures = useGestures(surface, onCamera, (offset) => onPick(placeUnder(camera, offset)));
  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const measure = (): void => onSize({ width: element.clientWidth || 1, height: element.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [onSize]);

  const zoomIn = (): void => onCamera((now) => zoomed(now, ZOOM_STEP));
  const zoomOut = (): void => onCamera((now) => zoomed(now, 1 / ZOOM_STEP));
  const pick = (): void => onPick(cursor);
  const step = (direction: Direction, panning: boolean): void => {
    const [east, north] = stepFrom([0, 0], direction);
    if (panning) onCamera((now) => dragged(now, [-east * PAN_PIXELS, north * PAN_PIXELS]));
    else onCursor(stepFrom(cursor, direction));
  };
  const press = (event: KeyboardEvent): void => {
    const direction = entryOf(ARROWS, event.key);
    const act = direction
      ? () => step(direction, event.shiftKey)
      : entryOf({ '+': zoomIn, '=': zoomIn, '-': zoomOut, Home: onHome, Enter: pick, ' ': pick }, event.key);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  };
  return (
    <div className="land map-window">
      <div
        ref={surface}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows move over the map, so it must take the focus.
        tabIndex={0}
        className="map-surface"
        role="application"
        aria-label={words.map}
        aria-describedby={help}
        onKeyDown={press}
        {...gestures}
      >
        <svg className="land-sheet" viewBox={viewBoxOf(camera, size).join(' ')} aria-hidden="true">
          <g>{children}</g>
        </svg>
      </div>
      <p id={help} hidden>
        {words.keys}
      </p>
      <Rose north={words.north} />
      <div className="map-controls">
        <IconButton icon={SIGNS.plus} label={words.zoomIn} onClick={zoomIn} />
        <IconButton icon={SIGNS.minus} label={words.zoomOut} onClick={zoomOut} />
        <IconButton icon={marker} label={words.home} onClick={onHome} />
      </div>
    </div>
  );
}
