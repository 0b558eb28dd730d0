import { useId } from 'preact/hooks';
import { setParams } from '../route.js';

interface SelectProps {
  label: string;
  value: string | number | undefined;
  options: (string | number)[];
  /** The text for choosing none, where that is allowed. */
  none?: string;
  textOf?: (option: string) => string;
  onChange: (value: string) => void;
}

export function Select({ label, value = '', options, none, textOf = String, onChange }: SelectProps) {
  const id = useId();
  // A link may hold a value that is not on offer, and it must not apply unseen.
  const shown = new Set([...options, value].map(String).filter(Boolean));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={(event) => onChange(event.currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {[...shown].map((option) => (
          <option value={option}>{textOf(option)}</option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  /** The URL parameter that it sets. */
  name: string;
  value: string;
  choices: Record<string, string>;
  /** Parameters that mean nothing after a change. */
  clears?: string[];
}

export function Switch({ label, name, value, choices, clears = [] }: SwitchProps) {
  const choose = (choice: string) =>
    setParams({ ...Object.fromEntries(clears.map((cleared) => [cleared, null])), [name]: choice });
  return (
    <fieldset class="switch">
      <legend>{label}</legend>
      {Object.entries(choices).map(([choice, text]) => (
        <label>
          <input type="radio" name={name} checked={choice === value} onChange={() => choose(choice)} />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

export function Chip({ name, onRemove }: { name: string; onRemove: () => void }) {
  return (
    <button class="chip" aria-label={`Remove ${name}`} onClick={onRemove}>
      {name} ×
    </button>
  );
}
