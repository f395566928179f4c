import * as v from "valibot";
import { tokenise } from "../../src/kits/program/door.ts";
import { Button, Field, FileButton, Panel } from "../ui/controls.tsx";

type ParamValue = string | { name: string; data: string };

export type Inputs = { param?: Record<string, ParamValue>; assign?: string };

interface Declared {
  name: string;
  /** Its default, as written. */
  preset?: string;
}

const LONGEST_PLACEHOLDER = 200;

/** From the tokens alone, so that the inputs stay while the rest of the program is half typed. */
export function paramsIn(source: string): Declared[] {
  const tokens = tokenise(source).filter(({ kind }) => kind !== "comment");
  const declared = new Map<string, Declared>();
  for (const [at, { text }] of tokens.entries()) {
    const [name, sign] = [tokens[at + 1], tokens[at + 2]];
    if (text !== "param" || name?.kind !== "name" || !/^[=;]$/.test(sign?.text ?? "")) continue;
    const end = tokens.find((token, index) => index > at && token.text === ";")?.start;
    const preset = sign.text === "=" ? source.slice(sign.end, end).trim().replace(/\s+/g, " ") : undefined;
    declared.set(name.text, { name: name.text, preset });
  }
  return [...declared.values()];
}

const VALUE = v.union([v.string(), v.object({ name: v.string(), data: v.string() })]);

/** The well-formed part of a work's options. */
export function inputsIn({ param, assign }: Record<string, unknown> = {}): Inputs {
  const values = Object.entries(param ?? {}).filter(([, value]) => v.is(VALUE, value));
  return { param: Object.fromEntries(values), assign: typeof assign === "string" ? assign : undefined };
}

/** What to run with: blanks mean the default, and the value of a param that has gone is kept but not used. */
export function inputsInUse({ param = {}, assign }: Inputs, declared: Declared[]): Inputs {
  const isUsed = ([name, value]: [string, ParamValue]) =>
    declared.some((one) => one.name === name) && (typeof value !== "string" || value.trim() !== "");
  const used = Object.entries(param).filter(isUsed);
  return { ...(used.length > 0 && { param: Object.fromEntries(used) }), ...(assign?.trim() && { assign }) };
}

function ParamInput({
  name,
  preset,
  value = "",
  onChange,
}: Declared & { value?: ParamValue; onChange(value: ParamValue): void }) {
  const isFile = typeof value !== "string";
  return (
    <div class="param">
      <Field label={name}>
        <textarea
          class="code"
          rows={1}
          spellcheck={false}
          readOnly={isFile}
          value={isFile ? `From ${value.name}` : value}
          placeholder={preset?.slice(0, LONGEST_PLACEHOLDER) ?? "Needs a value"}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </Field>
      {isFile ? (
        <Button icon="close" label={`Clear ${name}`} onClick={() => onChange("")} />
      ) : (
        <FileButton onFile={async (file) => onChange({ name: file.name, data: await file.text() })}>
          <span class="visually-hidden">Read {name} from a file</span>
        </FileButton>
      )}
    </div>
  );
}

export function InputsPanel({
  declared,
  inputs,
  onChange,
}: {
  declared: Declared[];
  inputs: Inputs;
  onChange(inputs: Inputs): void;
}) {
  const values = new Map(Object.entries(inputs.param ?? {}));
  return (
    <Panel title="Inputs">
      {declared.map((param) => (
        <ParamInput
          key={param.name}
          {...param}
          value={values.get(param.name)}
          onChange={(value) => onChange({ ...inputs, param: { ...inputs.param, [param.name]: value } })}
        />
      ))}
      <Field label="Known values">
        <textarea
          class="code"
          rows={1}
          spellcheck={false}
          value={inputs.assign ?? ""}
          placeholder="{ name: 4, list: [1, null, 3] }"
          onInput={(event) => onChange({ ...inputs, assign: event.currentTarget.value })}
        />
      </Field>
    </Panel>
  );
}
