/** Puts off making a value until it is first asked for, and then keeps it. */
export function once<T extends object | string>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
