// Runs in a worker. The first message brings the compiled module, and each later one a question.

import createEngine, { type Engine } from "built:glue";
import type { FromWorker, ToWorker } from "./protocol.ts";

let started: Promise<Engine>;

function start(module: WebAssembly.Module): Promise<Engine> {
  return createEngine({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
}

function call(engine: Engine, topic: string, rules: string, question: string): FromWorker {
  const put = engine.stringToNewUTF8;
  const texts = [put(topic), put(rules), put(question)] as const;
  const reply = engine.UTF8ToString(engine._answerQuestion(...texts));
  for (const text of texts) engine._free(text);
  return JSON.parse(reply);
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    started = start(data.module);
    return;
  }
  try {
    postMessage(call(await started, data.topic, data.rules, data.question));
  } catch (error) {
    postMessage({ crash: String(error) } satisfies FromWorker);
  }
};
