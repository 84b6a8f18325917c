import { ANSWERS, type Question } from './questions.ts';

self.addEventListener('message', ({ data }: MessageEvent<Question>) => {
  self.postMessage(ANSWERS[data.topic](data.input as never));
});
