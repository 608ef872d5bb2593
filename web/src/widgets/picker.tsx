import type { JSX } from "preact";
import { fromPicker, type Picked } from "../files";

interface Props {
  label: string;
  onPick: (files: Picked[]) => void;
  takes?: "file" | "files" | "folder";
  primary?: boolean;
  hint?: string;
}

/** A button that opens the system's file dialog. */
export function Picker({ label, onPick, takes = "files", primary, hint }: Props): JSX.Element {
  return (
    <label class={primary ? "button primary" : "button"} title={hint}>
      {label}
      <input
        type="file"
        class="unseen"
        multiple={takes === "files"}
        {...(takes === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget: input }) => {
          const files = input.files ? fromPicker(input.files) : [];
          input.value = ""; // so that the same file, saved again, can be picked again
          if (files.length > 0) onPick(files);
        }}
      />
    </label>
  );
}
