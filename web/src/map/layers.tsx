/** What is drawn on a map. */
import type { JSX } from "preact";
import type { City, WorldMap } from "../engine/result";
import { centreOf, decoded, edges, outline, pathsOf, placeAt, symbol } from "./tiles";

/** From a tile's centre, in the order of the map's features. */
const FEATURES: [shape: string, color: string][] = [
  ["", ""],
  ["m-.4 0l.4-.3 .4 .3-.4 .3z", "#ffffffb0"],
  ["m-.2 0a.2 .2 0 1 0 .4 0a.2 .2 0 1 0-.4 0", "#2f86c9"],
  ["m-.3-.1h.6v.07h-.6zm.1 .2h.4v.07h-.4z", "#24574a90"],
  ["m-.35 .18q.35-.6 .7 0z", "#00000030"],
  ["m-.33 .22l.16-.42 .17 .42 .16-.48 .17 .48z", "#17471fa0"],
  ["m-.3 .2a.2 .25 0 1 1 .3-.2a.2 .25 0 1 1 .3 .2z", "#0c4a34a0"],
  ["m-.42 .3l.42-.68 .42 .68z", "#574d45"],
];
const NAME_PIXELS = 11.5;

export function Land({ map }: { map: WorldMap }): JSX.Element {
  const terrains = pathsOf(decoded(map.terrain), 1, (place) => outline(map, place));
  const features = pathsOf(decoded(map.feature), 1, (place, kind) =>
    symbol(map, place, FEATURES[kind]?.[0] ?? ""),
  );
  const rivers = pathsOf(decoded(map.rivers), 1, (place, bits) =>
    edges(map, place, (edge) => (bits & (1 << edge)) !== 0),
  );
  return (
    <>
      {terrains.map(([kind, path]) => {
        const color = map.terrains[kind]?.color;
        return <path key={kind} d={path} fill={color} stroke={color} stroke-width={0.04} />;
      })}
      {features.map(([kind, path]) => (
        <path key={kind} d={path} fill={FEATURES[kind]?.[1]} />
      ))}
      <path class="rivers" d={rivers.map(([, path]) => path).join("")} />
    </>
  );
}

export function Borders({ map, owners }: { map: WorldMap; owners: number[] }): JSX.Element {
  const lands = pathsOf(owners, 0, (place) => outline(map, place));
  const borders = pathsOf(owners, 0, (place, owner) =>
    edges(map, place, (_, across) => owners[placeAt(map, across) ?? -1] !== owner),
  );
  const coming = map.coming?.map(([, place]) => outline(map, place)).join("");
  return (
    <>
      {lands.map(([owner, path]) => (
        <path key={owner} class="territory" d={path} fill={map.civs[owner]?.color} />
      ))}
      {borders.map(([owner, path]) => (
        <path key={owner} class="border" d={path} stroke={map.civs[owner]?.color} />
      ))}
      {coming && <path class="coming" d={coming} />}
    </>
  );
}

interface CitiesProps {
  map: WorldMap;
  cities: City[];
  chosen: City | undefined;
  /** How many map units a pixel is. */
  pixel: number;
}

/** The cities whose names have room, the player's largest first. */
function namedCities({ map, cities, chosen, pixel }: CitiesProps): City[] {
  const weight = (city: City): number =>
    (city === chosen ? 1e6 : 0) +
    (city.owner === map.player ? 1e3 : 0) +
    (city.capital ? 100 : 0) +
    (city.size ?? 0);
  const named: City[] = [];
  for (const city of cities.toSorted((a, b) => weight(b) - weight(a))) {
    const [x, y] = centreOf(map, city.place);
    const isCrowded = named.some((other) => {
      const [otherX, otherY] = centreOf(map, other.place);
      const width = (0.34 * (city.name.length + other.name.length) + 1) * NAME_PIXELS * pixel;
      return Math.abs(x - otherX) < width && Math.abs(y - otherY) < 2.4 * NAME_PIXELS * pixel;
    });
    if (!isCrowded) named.push(city);
  }
  return named;
}

export function Cities(props: CitiesProps): JSX.Element {
  const { map, cities, chosen, pixel } = props;
  const radius = Math.max(0.3, 3 * pixel);
  return (
    <>
      {cities.map((city) => {
        const [x, y] = centreOf(map, city.place);
        return (
          <circle
            key={`${city.place} ${city.from ?? ""}`}
            class={city === chosen ? "city chosen" : "city"}
            cx={x}
            cy={y}
            r={city.capital ? 1.35 * radius : radius}
            fill={map.civs[city.owner]?.color}
          />
        );
      })}
      {namedCities(props).map(({ name, place }) => {
        const [x, y] = centreOf(map, place);
        // Scaled, because browsers round a font that is a fraction of a unit high.
        const transform = `translate(${x} ${y + radius}) scale(${pixel})`;
        return (
          <text key={place} y={NAME_PIXELS + 1} font-size={NAME_PIXELS} transform={transform}>
            {name}
          </text>
        );
      })}
    </>
  );
}
