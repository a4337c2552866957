/** What a scene calls a script: the first five digits of its uuid, and the rest in base64. */
export function classIdOf(uuid: string): string {
  const digits = uuid.replaceAll('-', '');
  const bytes = `${digits.slice(5)}0`.match(/../g)!.map((pair) => parseInt(pair, 16));
  return digits.slice(0, 5) + btoa(String.fromCharCode(...bytes)).slice(0, 18);
}
