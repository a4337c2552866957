/** The prefabs in assets/prefabs, by the message that creates each. */
export const DROP_INS = {
  'create-vertical-list': 'VerticalList',
  'create-horizontal-list': 'HorizontalList',
  'create-grid': 'Grid',
  'create-chat': 'Chat',
  'create-pager': 'Pager',
  'create-settings-row': 'SettingsRow',
  'create-popup': 'Popup',
};
