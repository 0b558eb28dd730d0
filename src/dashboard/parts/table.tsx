import type { ComponentChildren } from 'preact';

interface TableProps {
  label: string;
  columns: string[];
  /** The first cell of a row names it, and the others are figures. */
  rows: ComponentChildren[][];
}

export function Table({ label, columns, rows }: TableProps) {
  return (
    <div class={columns.length > 3 ? 'table wide' : 'table'}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td data-column={columns[index + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
