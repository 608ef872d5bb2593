import type { JSX } from "preact";
import type { Source } from "../engine/protocol";
import { fromPicker } from "../files";
import { report } from "../state/navigation";

interface Props {
  label: string;
  onPick: (files: Source[]) => Promise<void> | void;
  takes?: "file" | "files" | "folder";
  primary?: boolean;
  hint?: string;
  id?: string;
}

/** A button that opens the system's file dialog. */
export function Picker({ label, onPick, takes = "files", primary, hint, id }: Props): JSX.Element {
  return (
    <label class={primary ? "button primary" : "button"} title={hint}>
      {label}
      <input
        id={id}
        type="file"
        class="unseen"
        multiple={takes === "files"}
        {...(takes === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget: input }) => {
          const files = input.files ? fromPicker(input.files) : [];
          input.value = ""; // so that the same file, saved again, can be picked again
          if (files.length > 0) Promise.resolve(onPick(files)).catch(report);
        }}
      />
    </label>
  );
}
