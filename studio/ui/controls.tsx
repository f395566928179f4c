import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface Parent {
  children?: ComponentChildren;
}

interface ButtonProps extends Parent {
  look?: "primary" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** For a button that stays on or off. */
  pressed?: boolean;
  disabled?: boolean;
  /** Submits the form that it is in. */
  submit?: boolean;
  onClick?(event: MouseEvent): void;
}

export function Button({ look, icon, label, pressed, disabled, submit, children, onClick }: ButtonProps) {
  const classes = ["button", look, children === undefined && "bare"].filter(Boolean).join(" ");
  const type = submit ? "submit" : "button";
  // A truly disabled button drops the focus, as when Undo or Next has been pressed for the last time.
  const refuse = (event: MouseEvent) => event.preventDefault();
  return (
    <button
      type={type}
      class={classes}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      tabIndex={disabled ? -1 : undefined}
      onClick={disabled ? refuse : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function FileButton({ accept, onFile, children }: Parent & { accept?: string; onFile(file: File): void }) {
  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that choosing the same file again is a change.
    input.value = "";
  }
  return (
    <label class="button">
      <Icon name="upload" />
      {children}
      <input class="visually-hidden" type="file" accept={accept} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

/** Names the input, select or textarea inside it. */
export function Field({ label, children }: Parent & { label: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
    </label>
  );
}

export function Check({
  checked,
  onChange,
  children,
}: Parent & { checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  hideLabel?: boolean;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChange(value: T): void;
}

/** One of a few, side by side. */
export function Choice<T>({ label, hideLabel, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="choice">
        {options.map(([option, text]) => (
          <label key={text}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Panel({ title, actions, children }: Parent & { title?: string; actions?: ComponentChildren }) {
  return (
    <section class="panel" aria-label={title}>
      {title && (
        <div class="row spread">
          <h2>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Parent & { title: string; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    element?.querySelector<HTMLElement>("input:not([type=radio]), input:checked, textarea")?.focus();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onClose} onKeyDown={(event) => event.stopPropagation()}>
      <Panel title={title} actions={<Button look="quiet" icon="close" label="Close" onClick={onClose} />}>
        {children}
      </Panel>
    </dialog>
  );
}

/** For a form's `onSubmit`. */
export const submitting = (action: () => void) => (event: Event) => {
  event.preventDefault();
  action();
};
