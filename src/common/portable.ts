import { defineLazyArray, forEachMarker, mapArrays, type LazyArray } from './lazy-arrays.js';

/** A value with columns in it, in the form that can be posted to another thread. Shared memory is not copied. */
export interface Portable<Value> {
  value: Value;
}

/** What posting would load, or turn into a plain byte array. */
type Marker = { $lazy: LazyArray } | { $buffer: Uint8Array };

const isMarker = (value: object): value is Marker => '$lazy' in value || '$buffer' in value;

export const toPortable = <Value>(value: Value): Portable<Value> => ({
  value: mapArrays(value, (array) => {
    if (!ArrayBuffer.isView(array)) return { $lazy: array };
    return Buffer.isBuffer(array) ? { $buffer: array } : array;
  }) as Value,
});

export function fromPortable<Value>({ value }: Portable<Value>): Value {
  forEachMarker<Marker>(value, isMarker, (marker, owner, key) => {
    if ('$lazy' in marker) defineLazyArray(owner, key, marker.$lazy);
    else owner[key] = Buffer.from(marker.$buffer.buffer, marker.$buffer.byteOffset, marker.$buffer.length);
  });
  return value;
}
