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
  /** Tabs choose what is shown below them, and need no visible label. */
  isTabs?: boolean;
}

export function Switch({ label, name, value, choices, clears = [], isTabs }: SwitchProps) {
  const choose = (choice: string) =>
    setParams({ ...Object.fromEntries(clears.map((cleared) => [cleared, null])), [name]: choice });
  return (
    <fieldset class={isTabs ? 'switch tabs' : 'switch'}>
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

interface ChoiceProps extends Omit<SwitchProps, 'clears' | 'isTabs'> {
  none?: string;
}

/** Like `Switch`, for more choices than fit side by side. */
export const Choice = ({ name, choices, ...select }: ChoiceProps) => (
  <Select
    {...select}
    options={Object.keys(choices)}
    textOf={(choice) => choices[choice]}
    onChange={(choice) => setParams({ [name]: choice })}
  />
);
