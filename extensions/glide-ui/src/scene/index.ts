import './find-engine';

export { methods } from './methods';
