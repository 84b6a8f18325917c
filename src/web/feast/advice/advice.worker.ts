import { expose } from 'comlink';
import { ANSWERS } from './questions.ts';

expose(ANSWERS);
