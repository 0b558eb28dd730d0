import { isObject, type JsonObject } from './json.js';

// Checks of parsed JSON that mend it in place. A schema library copies every object, which took about as
// long as the parsing itself (see bench/readers.ts).

/** Returns the value, or what it stands for. `onUnknown` hears of each key that no check names. */
export type Check<Value> = (value: unknown, onUnknown: (path: string) => void) => Value;

export class WrongValue extends Error {
  readonly path: (string | number)[] = [];
}

export function expected(what: string, value: unknown): never {
  const found = value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 40);
  throw new WrongValue(`expected ${what}, but found ${found}`);
}

function within(step: string | number, error: unknown): unknown {
  if (error instanceof WrongValue) error.path.unshift(step);
  return error;
}

export const text: Check<string> = (value) =>
  typeof value === 'string' ? value : expected('a string', value);

export const flag: Check<boolean> = (value) =>
  typeof value === 'boolean' ? value : expected('true or false', value);

/** Data frames write an id as a number. */
export const identifier = (value: unknown): string => {
  if (typeof value === 'string') return value;
  return Number.isSafeInteger(value) ? String(value) : expected('a string or a whole number', value);
};

export const arrayOf =
  <Item>(check: Check<Item>): Check<Item[]> =>
  (value, onUnknown) => {
    const items: unknown[] = Array.isArray(value) ? value : expected('an array', value);
    let at = 0;
    try {
      for (; at < items.length; at++) items[at] = check(items[at], onUnknown);
    } catch (error) {
      throw within(at, error);
    }
    return items as Item[];
  };

export type Checks<Shape> = { [Key in keyof Shape]-?: Check<Shape[Key]> };

/** An object with some of these keys, where null is a missing value. `prefix` goes before its unknown keys. */
export function objectWith<Shape>(prefix: string, checks: Checks<Shape>): Check<Partial<Shape>> {
  const checkOf = new Map<string, Check<unknown>>(Object.entries(checks));
  return (value, onUnknown) => {
    const object: JsonObject = isObject(value) ? value : expected('an object', value);
    let key = '';
    try {
      for (key in object) {
        const check = checkOf.get(key);
        const given = object[key];
        if (check) {
          const checked = given === null || given === undefined ? undefined : check(given, onUnknown);
          if (checked !== given) object[key] = checked;
        } else {
          onUnknown(prefix + key);
          Reflect.deleteProperty(object, key);
        }
      }
    } catch (error) {
      throw within(key, error);
    }
    return object as Partial<Shape>;
  };
}
