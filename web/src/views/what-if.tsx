/** The panel beside a result, where the player changes its numbers. */
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { activeFields, type Answer, formFields } from "../answer";
import { advisedIn, leadOf } from "../engine/result";
import { type Scenario, serves } from "../engine/schema";
import { Form } from "../form/form";
import { findGame } from "../games";
import { GuideContext } from "../result/guide";
import { Mark } from "../result/mark";
import { inPlayersWords } from "../result/sentence";
import { Change } from "../result/values";
import { type Opened, resetFields, setFields } from "../state/commands";
import { realRequest } from "../state/study";
import { type Task, useAsked } from "../use-task";
import { cellText } from "../wording";

interface Props extends Opened {
  task: Task<Answer | undefined>;
}

/** An open entry shows its own row's values, not those of the game in hand. */
function realValues(scenario: Scenario, { study, spot, schema }: Opened): Scenario {
  const rows = scenario[findGame(study.subject.game)?.entryRows ?? ""];
  const row = spot.entry !== undefined && Array.isArray(rows) && rows[Number(spot.entry)];
  if (!row) return scenario;
  const shared = Object.entries(scenario).filter(
    ([name]) => name === "rules" || !serves(schema.properties[name], "score"),
  );
  return { ...Object.fromEntries(shared), ...(row as Scenario) };
}

/** Those of the game that the answer is about, or that it advises. */
function answeredSliders({ study, task }: Props): number[] | undefined {
  const field = findGame(study.subject.game)?.sliders?.field ?? "";
  const result = task.value?.result;
  const section = result && (advisedIn(result) ?? leadOf(result));
  const positions = section?.values[field];
  return Array.isArray(positions) ? positions.map(Number) : undefined;
}

/** On a phone the result is out of sight above the form, so its gist stays on the screen. */
function Gist({ task }: Pick<Props, "task">): JSX.Element | null {
  const { fields } = useContext(GuideContext);
  const lead = task.value && leadOf(task.value.result);
  const label = lead?.labels?.find(({ major }) => major);
  if (task.error) return <p class="gist invalid">{inPlayersWords(task.error.text, fields)}</p>;
  if (!lead) return null;
  const value = label && lead.values[label.key];
  return (
    <p class="gist">
      {label && lead.baseline ? (
        <>
          {label.label} <b>{cellText(value, label.style)}</b>
          <Mark confidence={lead.unverified?.[label.key]} />{" "}
          <Change now={value} was={lead.baseline[label.key]} style={label.style} />
        </>
      ) : (
        <>
          {lead.headline}
          <Mark confidence={lead.confidence} />
        </>
      )}
    </p>
  );
}

export function WhatIf(props: Props): JSX.Element {
  const { study, spot, schema, task } = props;
  const { input, game } = study.subject;
  const player = schema["x-own-entries"] ? undefined : spot.entry;
  const scenario = useAsked<Scenario>(realRequest("export", study, player), {
    ready: !task.busy,
    scope: `${study.subject.slot ?? ""}/${player ?? ""}`,
  });
  const typed = activeFields(props);
  const hint = spot.entry === undefined && findGame(game)?.formHints?.[spot.action];
  const whatIf = input !== undefined;
  return (
    <section class="what-if" id="what-if" aria-labelledby="what-if-title" tabIndex={-1}>
      <header>
        <h2 id="what-if-title">{whatIf ? "What if…" : "Your numbers"}</h2>
        {Object.keys(typed).length > 0 && (
          <button class="link" onClick={() => resetFields(props, Object.keys(typed))}>
            {whatIf ? "Back to the real game" : "Clear all"}
          </button>
        )}
        <Gist task={task} />
      </header>
      {whatIf && <small>{hint || "Type a new value, or a change such as +24."}</small>}
      {(scenario.value ?? scenario.error) && (
        <Form
          key={spot.action}
          action={spot.action}
          fields={formFields(props)}
          real={realValues(scenario.value ?? {}, props)}
          typed={typed}
          whatIf={whatIf}
          error={task.error}
          answered={answeredSliders(props)}
          onType={(fields) => setFields(props, fields)}
          onReset={(names, typing) => resetFields(props, names, typing)}
        />
      )}
    </section>
  );
}
