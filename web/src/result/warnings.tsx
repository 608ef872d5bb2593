/** A standing's warnings. Those that can end the game stand out from the daily ones. */
import type { JSX } from "preact";
import type { Entry } from "../engine/result";

const ENDS_THE_GAME = /^(win|time-limit|domination|near-domination|rival)\b/;

interface Warning {
  code: string;
  text: string;
}

function warningsOf(standing: Entry | undefined): Warning[] {
  const { warnings, warning_codes: codes } = standing?.values ?? {};
  if (!Array.isArray(warnings) || !Array.isArray(codes)) return [];
  return warnings.map((text, index) => ({ code: String(codes[index]), text: String(text) }));
}

export function dangersOf(standing: Entry | undefined): Warning[] {
  return warningsOf(standing).filter(({ code }) => ENDS_THE_GAME.test(code));
}

export function Warnings({
  standing,
  alert,
}: {
  standing: Entry | undefined;
  alert?: boolean;
}): JSX.Element {
  const dangers = dangersOf(standing);
  const daily = warningsOf(standing).filter(({ code }) => !ENDS_THE_GAME.test(code));
  return (
    <>
      {dangers.length > 0 && (
        <div class="danger" role={alert ? "alert" : undefined}>
          {dangers.map(({ code, text }) => (
            <p key={code}>{text}</p>
          ))}
        </div>
      )}
      {daily.length > 0 && <p class="caution">{daily.map(({ text }) => text).join(" ")}</p>}
    </>
  );
}
