import { takeErrors } from './error-log';
import { afterEach, beforeEach, expect } from 'vitest';
import { setEditor } from './env';
import { stage } from './stage';

beforeEach(() => stage.open());

afterEach(async () => {
  await stage.close();
  setEditor(false);
  expect(takeErrors(), 'errors that the test did not take with stage.takeErrors()').toEqual([]);
});
