/** The panel beside a result, where the player changes its numbers. */
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { ask } from "../engine/client";
import { leadOf } from "../engine/result";
import { type Scenario, type Schema, serves } from "../engine/schema";
import { Form } from "../form/form";
import { findGame } from "../games";
import { Mark } from "../result/mark";
import { Change } from "../result/values";
import { activeFields, type Answer, formFields, type Study, subjectRequest } from "../study";
import { afterPaint, type Task, useTask } from "../use-task";
import { cellText } from "../wording";

interface Props {
  study: Study;
  schema: Schema;
  task: Task<Answer | undefined>;
  onChange: (study: Study) => void;
}

/** An open entry shows its own row's values, not those of the game in hand. */
function realValues(scenario: Scenario, { subject, entry }: Study, schema: Schema): Scenario {
  const rows = scenario[findGame(subject.game)?.entryRows ?? ""];
  const row = entry !== undefined && Array.isArray(rows) ? rows[Number(entry)] : undefined;
  if (!row) return scenario;
  const shared = Object.entries(scenario).filter(
    ([name]) => name === "rules" || !serves(schema.properties[name], "score"),
  );
  return { ...Object.fromEntries(shared), ...(row as Scenario) };
}

/** On a phone the result is out of sight above the form, so its gist stays on the screen. */
function Gist({ task }: Pick<Props, "task">): JSX.Element | null {
  const lead = task.value && leadOf(task.value.result);
  const label = lead?.labels?.find(({ major }) => major);
  if (task.error) return <p class="gist invalid">{task.error}</p>;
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

export function WhatIf({ study, schema, task, onChange }: Props): JSX.Element {
  const { subject } = study;
  const scenario = useTask(
    useCallback(
      async (signal) => {
        await afterPaint();
        return ask<Scenario>(subjectRequest("export", subject), signal);
      },
      [subject],
    ),
    subject,
  );
  const whatIf = subject.input !== undefined;
  const changes = Object.keys(activeFields(study, schema)).length;
  const hint = study.entry === undefined && findGame(subject.game)?.formHints?.[study.action];
  const change = (name: string, text?: string): void => {
    const others = Object.entries(study.fields).filter(([other]) => other !== name);
    const typed = Object.fromEntries(others);
    onChange({ ...study, fields: text === undefined ? typed : { ...typed, [name]: text } });
  };
  return (
    <section class="what-if" id="what-if" aria-labelledby="what-if-title" tabIndex={-1}>
      <header>
        <h2 id="what-if-title">{whatIf ? "What if…" : "Your numbers"}</h2>
        {changes > 0 && (
          <button class="link" onClick={() => onChange({ ...study, fields: {}, notes: undefined })}>
            {whatIf ? "Back to the real game" : "Clear all"}
          </button>
        )}
        <Gist task={task} />
      </header>
      {whatIf && hint && <small>{hint}</small>}
      {!scenario.busy && (
        <Form
          key={study.action}
          action={study.action}
          fields={formFields(study, schema)}
          real={realValues(scenario.value ?? {}, study, schema)}
          typed={study.fields}
          whatIf={whatIf}
          error={task.error}
          onChange={change}
        />
      )}
    </section>
  );
}
