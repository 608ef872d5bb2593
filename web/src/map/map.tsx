/** A map that can be zoomed, dragged and pointed at. */
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { City, WorldMap } from "../engine/result";
import { Borders, Cities, Land } from "./layers";
import { centreOf, decoded, outline, ownersOn, placeAt, type Point, sizeOf } from "./tiles";
import { type Zoom, ZOOM_STEP } from "./use-zoom";

/** A press that moves no further than this is a click, and a city this near is pointed at. */
const SLACK_PIXELS = 8;
const WHEEL_PIXELS_A_STEP = 200;

interface Props {
  id: string;
  map: WorldMap;
  zoom: Zoom;
  /** Of its history; today if there is none. */
  turn?: number | undefined;
  chosen?: City | undefined;
  onChoose?: (city: City) => void;
  /** What the table of cities says of one. */
  factsOf?: (city: City) => string;
}

function tileText(map: WorldMap, owners: number[], place: number): string {
  const [terrain = 0, feature = 0] = decoded(map.terrain.charAt(place) + map.feature.charAt(place));
  const [gained] = map.coming?.find(([, coming]) => coming === place) ?? [];
  const parts = [
    map.terrains[terrain]?.name,
    map.features[feature],
    map.civs[owners[place] ?? -1]?.name,
    gained !== undefined && `yours on turn ${gained}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function Key({ map, owners }: { map: WorldMap; owners: number[] }): JSX.Element {
  const present = new Set(owners);
  return (
    <p class="legend">
      {map.civs.map(
        (civ, index) =>
          civ &&
          present.has(index) && (
            <span key={index}>
              <i class="swatch" style={{ background: civ.color }} />
              {civ.name}
            </span>
          ),
      )}
      {!!map.coming?.length && (
        <span>
          <i class="swatch coming" />
          {map.coming_label}
        </span>
      )}
    </p>
  );
}

function ZoomButtons({ zoom }: { zoom: Zoom }): JSX.Element {
  return (
    <div class="zoom">
      <button aria-label="Zoom in" onClick={() => zoom.zoomBy(ZOOM_STEP)}>
        +
      </button>
      <button aria-label="Zoom out" onClick={() => zoom.zoomBy(1 / ZOOM_STEP)}>
        −
      </button>
    </div>
  );
}

function useGestures(
  zoom: Zoom,
  onPoint: (point?: Point, chosen?: boolean) => void,
): JSX.IntrinsicElements["svg"] {
  const press = useRef<{ x: number; y: number; moved: number }>(null);
  return {
    onPointerDown: ({ currentTarget, pointerId, clientX, clientY }) => {
      currentTarget.setPointerCapture(pointerId);
      press.current = { x: clientX, y: clientY, moved: 0 };
    },
    onPointerMove: (event) => {
      const last = press.current;
      if (!last) {
        onPoint(zoom.pointOf(event));
        return;
      }
      const step: Point = [last.x - event.clientX, last.y - event.clientY];
      press.current = {
        x: event.clientX,
        y: event.clientY,
        moved: last.moved + Math.hypot(...step),
      };
      zoom.panBy(step);
    },
    onPointerUp: (event) => {
      if (press.current && press.current.moved < SLACK_PIXELS) onPoint(zoom.pointOf(event), true);
      press.current = null;
    },
    onPointerCancel: () => (press.current = null),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && onPoint(),
    onDblClick: (event) => zoom.zoomBy(ZOOM_STEP, zoom.pointOf(event)),
    // Until the map has been clicked, the wheel scrolls the page past it.
    onWheel: (event) => {
      if (!event.ctrlKey && document.activeElement !== event.currentTarget) return;
      event.preventDefault();
      zoom.zoomBy(ZOOM_STEP ** (-event.deltaY / WHEEL_PIXELS_A_STEP), zoom.pointOf(event));
    },
    onKeyDown: zoom.onKeyDown,
  };
}

export function MapView({ id, map, zoom, turn, chosen, onChoose, factsOf }: Props): JSX.Element {
  const [pointed, setPointed] = useState<{ place: number | undefined; city: City | undefined }>();
  const owners = useMemo(() => ownersOn(map, turn), [map, turn]);
  const land = useMemo(() => <Land map={map} />, [map]);
  const borders = useMemo(() => <Borders map={map} owners={owners} />, [map, owners]);
  const cities = map.cities.filter(
    ({ from = -Infinity, until = Infinity }) =>
      turn === undefined || (from <= turn && turn < until),
  );
  const gestures = useGestures(zoom, (point, isChosen) => {
    const place = point && placeAt(map, point);
    const isNear = (city: City): boolean => {
      const [x, y] = centreOf(map, city.place);
      return !!point && Math.hypot(x - point[0], y - point[1]) < SLACK_PIXELS * zoom.pixel;
    };
    const city = cities.find((one) => one.place === place) ?? cities.find(isNear);
    setPointed({ place: city?.place ?? place, city });
    if (city && isChosen) onChoose?.(city);
  });
  const place = pointed?.place ?? chosen?.place;
  const city = pointed?.place === undefined ? chosen : pointed.city;
  const facts = city && (factsOf?.(city) || (city.size && `Size ${city.size}`));
  return (
    <div class="block map">
      <div class="frame" style={{ background: map.terrains[0]?.color }}>
        <svg
          {...gestures}
          id={id}
          ref={zoom.frame}
          class={zoom.isWhole ? "whole" : ""}
          style={{ aspectRatio: sizeOf(map).join("/") }}
          viewBox={zoom.viewBox}
          role="img"
          aria-label="Map"
          tabindex={0}
        >
          {land}
          {borders}
          {place !== undefined && <path class="pointed" d={outline(map, place)} />}
          <Cities map={map} cities={cities} chosen={chosen} pixel={zoom.pixel} />
        </svg>
        <ZoomButtons zoom={zoom} />
      </div>
      <p class="reading" aria-live="polite">
        {city && <b>{city.name} </b>}
        {place === undefined
          ? "Point at a tile or a city. Click the map to zoom it with the wheel, and drag to move."
          : facts || tileText(map, owners, place)}
      </p>
      <Key map={map} owners={owners} />
    </div>
  );
}
