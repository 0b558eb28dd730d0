import type { ComponentChildren } from 'preact';

interface TableProps {
  label: string;
  columns: string[];
  /** The first cell of a row names it, and the others are figures. */
  rows: ComponentChildren[][];
}

export function Table({ label, columns, rows }: TableProps) {
  return (
    <div class="table" role="region" aria-label={label} tabIndex={0}>
      <table>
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
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
