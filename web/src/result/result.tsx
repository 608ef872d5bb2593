/** A whole result. It knows no game. */
import type { JSX } from "preact";
import { type Entry, sectionsOf } from "../engine/result";
import { Mentions } from "../form/mention";
import type { Answer } from "../study";
import { Fold } from "../widgets/fold";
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
  const opensFromTable = onOpen && tables.some(listsEntries);
  const view = (entry: Entry): JSX.Element => (
    <SectionView
      key={entry.id}
      section={entry}
      name={entry.name === NAMELESS ? undefined : entry.name}
      real={real?.entries.find(({ id }) => id === entry.id)}
      badge={badge}
    />
  );
  const folded = opensFromTable ? [] : entries.filter((entry) => entry.folded);
  const summarised = summary && (summary.headline ?? shownTables(summary).some((t) => !t.appendix));
  return (
    <>
      {summarised && <SectionView section={summary} real={real?.summary} onOpen={onOpen} />}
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
