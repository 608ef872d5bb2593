/** A whole result. It knows no game. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Entry, sectionsOf } from "../engine/result";
import { Mentions } from "../form/mention";
import type { Answer } from "../study";
import { Fold } from "../widgets/fold";
import { reveal } from "../widgets/reveal";
import { forPage } from "../wording";
import { MarkLegend } from "./mark";
import { SectionView, shownTables } from "./section";
import { listsEntries, TableView } from "./table";

/** What the library calls the subject of a typed scenario. */
const NAMELESS = "Your game";

export function Notes({ notes, title }: { notes: string[]; title: string }): JSX.Element | null {
  const said = notes.map(forPage).filter(Boolean);
  if (said.length === 0) return null;
  return (
    <section class="section notes">
      <h2>{title}</h2>
      <ul>
        {said.map((note) => (
          <li key={note}>
            <Mentions text={note} />
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  answer: Answer;
  onOpen?: ((id: string) => void) | undefined;
}

export function ResultView({ answer: { result, real, badge }, onOpen }: Props): JSX.Element {
  const { summary, entries, notes } = result;
  const tables = sectionsOf(result).flatMap(shownTables);
  const listed = tables.some(listsEntries);
  // Without `onOpen`, the listed entries are choices, best first, and open here.
  const [chosen, setChosen] = useState<{ id: string }>();
  const choice = entries.find(({ id, folded }) => folded && `${id}` === chosen?.id);
  const detail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen) reveal(detail.current);
  }, [chosen]);
  const view = (entry: Entry): JSX.Element => (
    <SectionView
      key={entry.id}
      section={entry}
      name={entry.name === NAMELESS ? undefined : entry.name}
      real={real?.entries.find(({ id }) => id === entry.id)}
      badge={badge}
    />
  );
  const folded = listed ? [] : entries.filter((entry) => entry.folded);
  const summarised = summary && (summary.headline ?? shownTables(summary).some((t) => !t.appendix));
  return (
    <>
      {summarised && (
        <SectionView
          section={summary}
          real={real?.summary}
          best={listed && !onOpen ? entries[0] : undefined}
          onOpen={onOpen ?? ((id) => setChosen({ id }))}
        />
      )}
      {choice && (
        <div class="choice" ref={detail} tabIndex={-1}>
          {view(choice)}
        </div>
      )}
      {entries.filter((entry) => !entry.folded).map(view)}
      {folded.map((entry) => (
        <Fold key={entry.id} class="entry" summary={entry.name ?? entry.headline}>
          {() => view(entry)}
        </Fold>
      ))}
      <Notes notes={notes} title="Worth knowing" />
      {tables
        .filter(({ appendix }) => appendix)
        .map((table) => (
          <section class="section" key={table.key}>
            <TableView table={table} />
          </section>
        ))}
      <MarkLegend />
    </>
  );
}
