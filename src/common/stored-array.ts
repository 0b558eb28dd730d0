const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

/** Stands for an array, or a file, that is stored as blocks. Each block is named by its content. */
export interface StoredArray {
  $array: keyof typeof ARRAY_TYPES | 'Buffer' | 'File';
  byteLength: number;
  blocks: string[];
}

export const isStoredArray = (value: object): value is StoredArray => '$array' in value && 'blocks' in value;

/** Equal for equal bytes. */
export const keyOfArray = ({ blocks }: StoredArray): string => blocks.join();

export const arrayOver = ({ $array }: StoredArray, buffer: SharedArrayBuffer): ArrayBufferView =>
  $array === 'Buffer' || $array === 'File' ? Buffer.from(buffer) : new ARRAY_TYPES[$array](buffer as never);
