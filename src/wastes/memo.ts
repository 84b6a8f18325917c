/** Remembers a function of an object that is never changed in place, for as long as that object lives. */
export function memo<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = make(key);
      known.set(key, value);
    }
    return value;
  };
}

/** Remembers the latest value made for `owner`, while each of `parts` is still the same object. */
export function latest<Value>(): (owner: object, parts: readonly unknown[], make: () => Value) => Value {
  const known = new WeakMap<object, { readonly parts: readonly unknown[]; readonly value: Value }>();
  return (owner, parts, make) => {
    const last = known.get(owner);
    if (last?.parts.length === parts.length && last.parts.every((part, index) => part === parts[index])) {
      return last.value;
    }
    const value = make();
    known.set(owner, { parts, value });
    return value;
  };
}
