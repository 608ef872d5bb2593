/** One part of a result, the answer first: headline, picture, values, derivation, tables. */
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Label, Section, Table } from "../engine/result";
import { useSpacedNames } from "../form/mention";
import { saveFile, svgUrl, toPng } from "../share/save";
import { reveal } from "../widgets/reveal";
import { Sliders, SLIDERS } from "../widgets/sliders";
import { forPage } from "../wording";
import { Mark } from "./mark";
import { sourceOf } from "./source";
import { listsEntries, type Sought, TableView } from "./table";
import { Tree } from "./tree";
import { Values } from "./values";

const LONG_HEADLINE = 130;

function Badge({ svg, caption }: { svg: string; caption: string }): JSX.Element {
  return (
    <div class="badge">
      <div class="mount">
        <img src={svgUrl(svg)} alt={caption} />
      </div>
      <div class="buttons">
        <button onClick={() => saveFile("badge.svg", svg)}>Save badge as SVG</button>
        <button onClick={() => void toPng(svg).then((png) => saveFile("badge.png", png))}>
          Save badge as PNG
        </button>
      </div>
    </div>
  );
}

/** A table with no labelled column is meant for spreadsheets, and the slots are a menu. */
export function shownTables(section: Section): Table[] {
  return (section.tables ?? []).filter(
    ({ key, rows, columns }) =>
      key !== "slots" && rows.length > 0 && columns.some(({ label }) => label !== undefined),
  );
}

interface Props {
  section: Section;
  name?: string | null | undefined;
  /** The same section without the what-if. */
  real?: Section | undefined;
  /** The entry that a summary recommends. */
  best?: Section | undefined;
  badge?: string | undefined;
  onOpen?: ((id: string) => void) | undefined;
}

export function SectionView({ section, name, real, best, badge, onOpen }: Props): JSX.Element {
  const treeId = useId();
  const { headline, explanation, shape } = section;
  const context = forPage(section.context ?? "");
  const named = headline && name && !`${headline} ${context}`.includes(name);
  const title = useSpacedNames(headline ?? name ?? "");
  const sliders = (best ?? section).values[SLIDERS];
  const tables = shownTables(section).filter(({ appendix }) => !appendix);
  const [sought, setSought] = useState<Sought>();
  const opener = (label: Label): (() => void) | undefined => {
    const source = sourceOf(section, tables, label);
    if (!source) return undefined;
    if ("table" in source) return () => setSought({ ...source });
    return () => reveal(document.getElementById([treeId, ...source.path].join("-")));
  };
  return (
    <section class="section">
      {title && (
        <h2 class={headline && (headline.length > LONG_HEADLINE ? "headline long" : "headline")}>
          {title}
          <Mark confidence={section.confidence} />
        </h2>
      )}
      <p class="context">{[named && name, context].filter(Boolean).join(" · ")}</p>
      {shape && badge && <Badge svg={badge} caption={shape.caption ?? "The badge"} />}
      <Values section={real ? { ...section, baseline: real.values } : section} opener={opener} />
      {Array.isArray(sliders) && <Sliders positions={sliders.map(Number)} />}
      {explanation && (
        <div class="block tree">
          <h3>How it is made</h3>
          <Tree node={explanation} id={treeId} open />
        </div>
      )}
      {tables.map((table, index) => (
        <TableView
          key={`${table.key} ${index}`}
          table={table}
          sought={sought?.table === table ? sought : undefined}
          real={real?.tables?.find(({ key }) => key === table.key)}
          onOpen={listsEntries(table) ? onOpen : undefined}
        />
      ))}
    </section>
  );
}
