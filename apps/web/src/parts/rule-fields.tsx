import type { Field, FieldName, RulesForm } from "@flotilla/session";
import type { JSX } from "preact";
import { Warning } from "./page.tsx";
import { useModel } from "./use-model.ts";

function RuleField({ form, field }: { readonly form: RulesForm; readonly field: Field }): JSX.Element {
  const { name, value, choices, captions, meaning } = field;
  const id = `rule-${name}`;
  const set = (event: Event): void => form.set(name, (event.currentTarget as HTMLInputElement).value);
  return (
    <div class="field">
      <label for={id}>{name}</label>
      {choices ? (
        <select id={id} value={value} onChange={set}>
          {[...new Set([...choices, value])].map((choice) => (
            <option key={choice} value={choice} disabled={!choices.includes(choice)}>
              {captions?.[choice] ?? choice}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          value={value}
          onInput={set}
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
        />
      )}
      <small class="quiet">{meaning}</small>
    </div>
  );
}

export function RuleFields({
  form,
  without,
}: {
  readonly form: RulesForm;
  readonly without?: FieldName;
}): JSX.Element {
  useModel(form);
  return (
    <>
      <div class="verdict">
        <Warning text={form.problem} />
      </div>
      <div class="fields">
        {form.fields
          .filter(({ name }) => name !== without)
          .map((field) => (
            <RuleField key={field.name} form={form} field={field} />
          ))}
      </div>
    </>
  );
}
