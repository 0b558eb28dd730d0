import { useRef } from 'preact/hooks';
import { listParam, setParams, withItem, withoutItem } from '../route.js';
import type { SearchKind } from './search-kinds.js';
import { Search } from './search.js';

interface PickerProps {
  label: string;
  /** The URL parameter that holds the choices. */
  name: string;
  kind: SearchKind;
  /** A new choice then replaces the last. */
  isSingle?: boolean;
  nameOf?: (id: string) => string | undefined;
}

/** A search box, with a chip for each thing that was chosen in it. */
export function Picker({ label, name, kind, isSingle, nameOf }: PickerProps) {
  const picker = useRef<HTMLDivElement>(null);

  function remove(id: string) {
    picker.current?.focus();
    setParams(withoutItem(name, id));
  }

  return (
    <div class="picker" ref={picker} tabIndex={-1}>
      <Search
        label={label}
        kind={kind}
        onPick={(id) => setParams(isSingle ? { [name]: id } : withItem(name, id))}
      />
      {listParam(name).map((id) => (
        <button key={id} class="chip" aria-label={`Remove ${nameOf?.(id) ?? id}`} onClick={() => remove(id)}>
          {nameOf?.(id) ?? id} ×
        </button>
      ))}
    </div>
  );
}
