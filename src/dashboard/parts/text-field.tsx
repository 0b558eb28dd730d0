import { useId } from 'preact/hooks';
import { param, replaceParams } from '../route.js';
import { useTyping } from './typing.js';

interface TextFieldProps {
  label: string;
  /** The URL parameter that holds the text. */
  name: string;
  rows?: number;
  placeholder?: string;
}

export function TextField({ label, name, rows, placeholder }: TextFieldProps) {
  const id = useId();
  const { text, setText, flush, isSaved } = useTyping(param(name) ?? '', (typed) =>
    replaceParams({ [name]: typed }),
  );
  const onInput = (event: Event) => setText((event.target as HTMLInputElement).value);
  const box = { id, placeholder, value: text, onInput, onBlur: flush };
  return (
    <div class="field text" aria-busy={!isSaved}>
      <label for={id}>{label}</label>
      {rows ? <textarea {...box} rows={rows} /> : <input {...box} />}
    </div>
  );
}
