/** The top of a study: which game, which files, and whose numbers. */
import type { JSX } from "preact";
import type { Entry, Table } from "../engine/result";
import { type Picked, readAll } from "../files";
import { findGame } from "../games";
import type { Subject } from "../study";
import { Icon } from "../widgets/icon";
import { Picker } from "../widgets/picker";
import { Select } from "../widgets/select";
import { cellText } from "../wording";

const ENCODINGS: [string, string][] = [
  ["", "Western"],
  ["windows-1250", "Central European"],
  ["CP1251", "Cyrillic"],
  ["SHIFT_JIS", "Japanese"],
  ["GBK", "Chinese"],
  ["CP949", "Korean"],
];
const CODE_PAGE_SAVE = /\.sav$/i;

interface Props {
  subject: Subject;
  players: Entry[];
  slots: Table | undefined;
  onChange: (change: Partial<Subject>) => void;
  onError: (error: unknown) => void;
}

function Choices({ subject, players, slots, onChange }: Props): JSX.Element {
  const name = subject.input?.name ?? "";
  const slotIds = slots?.rows.map((row) => cellText(row[0])) ?? [];
  const everyone = subject.spoilers ? "Everyone" : "Choose…";
  const named = players.map(({ id, name }): [string, string] => [`${id}`, name ?? `${id}`]);
  // Only a save has players with names of their own, and so rivals to hide.
  const isSave = subject.spoilers || players.some((player) => player.name !== "Your game");
  return (
    <>
      {players.length > 1 && (
        <label>
          Player
          <Select
            value={subject.player ?? ""}
            choices={[["", everyone], ...named]}
            onChange={(player) => onChange({ player: player || undefined })}
          />
        </label>
      )}
      {slots && slotIds.length > 1 && (
        <label>
          Slot
          <Select
            value={subject.slot ?? slotIds[slots.marked_row ?? 0] ?? ""}
            choices={slotIds.map((id, row) => [id, `${id}: ${cellText(slots.rows[row]?.[1])}`])}
            onChange={(slot) => onChange({ slot })}
          />
        </label>
      )}
      {CODE_PAGE_SAVE.test(name) && (
        <label>
          Names in
          <Select
            value={subject.encoding ?? ""}
            choices={ENCODINGS}
            onChange={(encoding) => onChange({ encoding })}
          />
        </label>
      )}
      {isSave && !findGame(subject.game)?.entryRows && (
        <label title="Show what the game hides, such as your rivals' numbers">
          <input
            type="checkbox"
            role="switch"
            checked={subject.spoilers}
            onChange={() => onChange({ spoilers: !subject.spoilers, player: undefined })}
          />
          Spoilers
        </label>
      )}
    </>
  );
}

export function SubjectBar(props: Props): JSX.Element {
  const { subject, onChange, onError } = props;
  const { companions } = subject;
  const game = findGame(subject.game);
  const add = (files: Picked[]): void => {
    readAll(files).then((added) => onChange({ companions: [...companions, ...added] }), onError);
  };
  return (
    <div class={`title ${subject.game}`}>
      {game && <Icon path={game.icon} />}
      <div>
        <h1>{game?.name ?? subject.game}</h1>
        <p class="chips">
          {subject.input?.name ?? "Typed in"}
          {companions.map(({ name }, index) => (
            <button
              key={index}
              class="chip"
              aria-label={`Remove ${name}`}
              onClick={() => onChange({ companions: companions.toSpliced(index, 1) })}
            >
              {name}
            </button>
          ))}
        </p>
      </div>
      <div class="choices">
        <Choices {...props} />
        <Picker
          label="Add a file"
          hint="An earlier save of this game, a history, a scenario file, a mod's data or a calibration"
          onPick={add}
        />
      </div>
    </div>
  );
}
