/** The part of a picture that is in sight, and the gestures that change it. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./tiles";

export const ZOOM_STEP = 1.6;
/** Pixels to a unit, at the closest and when taken to a place. */
const CLOSEST = 64;
const CLOSE = 26;
const KEY_PIXELS = 60;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Zoom {
  frame: RefObject<SVGSVGElement | null>;
  viewBox: string;
  /** How many units a pixel is. */
  pixel: number;
  isWhole: boolean;
  pointOf: (event: MouseEvent) => Point;
  zoomBy: (factor: number, around?: Point) => void;
  panBy: (pixels: Point) => void;
  lookAt: (point: Point) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

function useFrameSize(frame: Zoom["frame"]): Point {
  const [size, setSize] = useState<Point>([1, 1]);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (frame.current) resizes.observe(frame.current);
    return () => resizes.disconnect();
  }, [frame]);
  return size;
}

/** Keeps a window on the picture, or the picture in the middle of a window that is larger. */
function within(centre: number, window: number, whole: number): number {
  return window >= whole ? whole / 2 : Math.max(window / 2, Math.min(centre, whole - window / 2));
}

export function useZoom([width, height]: Point): Zoom {
  const frame = useRef<SVGSVGElement>(null);
  const [across, down] = useFrameSize(frame);
  const [wanted, setWanted] = useState({ pixel: Infinity, x: 0, y: 0 });
  const farthest = Math.max(width / across, height / down, 1 / CLOSEST);
  const allowed = (asked: number): number => Math.max(1 / CLOSEST, Math.min(asked, farthest));
  const pixel = allowed(wanted.pixel);
  const [x, y] = [within(wanted.x, across * pixel, width), within(wanted.y, down * pixel, height)];
  const [left, top] = [x - (across * pixel) / 2, y - (down * pixel) / 2];

  const zoomBy = (factor: number, [fixedX, fixedY]: Point = [x, y]): void => {
    const ratio = allowed(pixel / factor) / pixel;
    setWanted({
      pixel: pixel * ratio,
      x: fixedX + (x - fixedX) * ratio,
      y: fixedY + (y - fixedY) * ratio,
    });
  };
  const panBy = ([right, below]: Point): void =>
    setWanted({ pixel, x: x + right * pixel, y: y + below * pixel });
  return {
    frame,
    viewBox: `${left} ${top} ${across * pixel} ${down * pixel}`,
    pixel,
    isWhole: pixel >= farthest,
    pointOf: ({ clientX, clientY }) => {
      const box = frame.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
      return [left + (clientX - box.x) * pixel, top + (clientY - box.y) * pixel];
    },
    zoomBy,
    panBy,
    lookAt: ([toX, toY]) => setWanted({ pixel: Math.min(pixel, 1 / CLOSE), x: toX, y: toY }),
    onKeyDown: (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      panBy([arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS]);
    },
  };
}
