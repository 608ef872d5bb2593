import type { JSX } from "preact";
import { capitalised } from "../wording";

interface Props {
  /** Each action, with a line about it. */
  actions: Record<string, string>;
  current: string;
  onChoose: (action: string) => void;
}

const NAMES: Record<string, string> = { diff: "Compare", rank: "Ranking" };

export function tabName(action: string): string {
  return NAMES[action] ?? capitalised(action);
}

export function Tabs({ actions, current, onChoose }: Props): JSX.Element {
  return (
    <nav class="tabs" aria-label="Questions">
      {Object.entries(actions).map(([action, help]) => (
        <button
          key={action}
          title={help}
          aria-current={action === current}
          onClick={() => onChoose(action)}
        >
          {tabName(action)}
        </button>
      ))}
    </nav>
  );
}
