/** A value with columns in it, in the form that can be posted to another thread. Shared memory is not copied. */
export interface Portable<Value> {
  value: Value;
}

export const toPortable = <Value>(value: Value): Portable<Value> => ({ value });

/** Buffers cross to a thread as plain byte arrays. */
function restoreBuffers(value: unknown): void {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if ('bytes' in value && value.bytes instanceof Uint8Array) value.bytes = asBuffer(value.bytes);
  if ('pages' in value && Array.isArray(value.pages)) value.pages = value.pages.map(asBuffer);
  Object.values(value).forEach(restoreBuffers);
}

export function fromPortable<Value>({ value }: Portable<Value>): Value {
  restoreBuffers(value);
  return value;
}
