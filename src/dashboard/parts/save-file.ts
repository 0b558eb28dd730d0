const TYPES = { csv: 'text/csv', svg: 'image/svg+xml', html: 'text/html' };
const LONGEST_NAME = 100;

export function saveFile(title: string, extension: keyof typeof TYPES, content: string): void {
  const name = title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  const link = document.createElement('a');
  link.download = `${name.slice(0, LONGEST_NAME)}.${extension}`;
  link.href = URL.createObjectURL(new Blob([content], { type: TYPES[extension] }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
