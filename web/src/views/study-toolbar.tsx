/** A study's tabs, and the ways to share its answer. */
import type { JSX } from "preact";
import { activeFields, type Answer } from "../answer";
import { runAs } from "../engine/client";
import type { Settings } from "../engine/protocol";
import { nameOfChoice, type Schema } from "../engine/schema";
import { isNamedAsSave } from "../games";
import { fragmentOf } from "../share/link";
import { saveFile } from "../share/save";
import { Share } from "../share/share";
import { goTo, type Opened } from "../state/commands";
import { realRequest } from "../state/study";
import { typedAt, withFields } from "../state/typed";
import { Tabs } from "../widgets/tabs";

export function actionsOf({ study: { subject }, schema }: Opened): Record<string, string> {
  return {
    ...schema["x-actions"],
    ...(subject.isSave &&
      schema["x-worlds"] && { timeline: "The story of this game, turn by turn" }),
    ...(subject.input &&
      schema["x-compares"] && { diff: "What changed between two saves, cause by cause" }),
  };
}

/** Each typed field, in the player's words. */
export function changesIn(fields: Settings, { properties }: Schema): string[] {
  return Object.entries(fields).map(([name, text]) => {
    const field = properties[name] ?? {};
    const isRows = field.items?.type === "object";
    const value = isRows ? "changed" : nameOfChoice(field, text.replace(/^([+-])=/, "$1"));
    return `${field.title ?? name} ${value || "none"}`;
  });
}

export function StudyToolbar(props: Opened & { answer: Answer | undefined }): JSX.Element {
  const { study, spot, schema, answer } = props;
  const { subject } = study;
  const ownEntries = schema["x-own-entries"] ?? false;
  const saveScenario = async (): Promise<void> => {
    const request = withFields(realRequest("export", study, spot.entry), typedAt(study, spot));
    saveFile(`${subject.game}.json`, await runAs("scenario", request));
  };
  const needsSaves = spot.action === "timeline" || (spot.action === "diff" && study.other);
  const leftOut = [
    answer?.result.entries.some(({ map }) => map) && "the map",
    subject.companions.some(isNamedAsSave) && "earlier saves",
  ].filter(Boolean);
  return (
    <div class="toolbar">
      <Tabs
        actions={actionsOf(props)}
        current={spot.action}
        onChoose={(action) => goTo(props, { action })}
      />
      {answer && (
        <Share
          answer={answer}
          title={schema.title}
          changes={subject.input ? changesIn(activeFields(props), schema) : []}
          link={needsSaves ? undefined : () => fragmentOf(study, spot, ownEntries)}
          linkCaveat={leftOut.length > 0 ? `It leaves out ${leftOut.join(" and ")}.` : undefined}
          saveScenario={saveScenario}
        />
      )}
    </div>
  );
}
