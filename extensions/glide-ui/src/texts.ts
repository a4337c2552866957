export const EXTENSION = 'glide-ui';

/** A text from i18n/, in the editor's language. */
export function translate(key: string, values?: Editor.I18n.I18nMap): string {
  return Editor.I18n.t(`${EXTENSION}.${key}`, values);
}

/** An error whose message is meant for the user. */
export function refusal(key: string, name = ''): Error {
  return new Error(translate(`problem.${key}`, { name }));
}
